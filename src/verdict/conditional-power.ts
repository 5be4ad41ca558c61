import type { Margins } from "../results/run.js";
import { normalQuantile } from "../stats/normal.js";
import type { CriticalValues } from "./alpha-spending.js";
import { groundFor, type Reading } from "./decision-rules.js";
import type { Assessment, MetricTest } from "./hypothesis-tests.js";

/** The usual standard for planning a study. */
export const POWER = 0.8;

const CANDIDATE_REPEATS = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200];
export const MAX_REPEATS_ADVISED = 200;

/** Ten equally likely values of a standard normal. */
const NORMAL_QUANTILES = Array.from({ length: 10 }, (_, index) => normalQuantile((index + 0.5) / 10));

export interface Projection {
  /** How many times the present data there would be. */
  growth: number;
  /** How far the estimates may yet move, in their present standard errors. */
  drift: number;
  critical: CriticalValues;
}

/** The chance that more data would end in a verdict, found by trying the verdict table on what it may look like. */
export function conditionalPower(
  { passRate, spend }: Assessment,
  pairs: number,
  projection: Projection,
  margins: Margins,
): number {
  if (!passRate) return 0;
  const readings = ({ estimate }: MetricTest, level: number, good: 1 | -1, slack: number): Reading[] => {
    // With g times the data, an interval is what today's would be at z / √g.
    const shown = estimate.interval(projection.critical.interval / Math.sqrt(projection.growth));
    const strict = estimate.interval(level / Math.sqrt(projection.growth));
    return NORMAL_QUANTILES.map((z) => {
      const shift = z * projection.drift * estimate.standardError;
      const side = strict.low + shift > slack ? 1 : strict.high + shift < -slack ? -1 : 0;
      const finding = side === 0 ? "unclear" : side === good ? "better" : "worse";
      return { change: estimate.change + shift, low: shown.low + shift, high: shown.high + shift, finding };
    });
  };
  // The exact test counts whole passes, which costs it half of one.
  const passRates = readings(passRate, projection.critical.passRate, 1, 1 / (pairs * projection.growth));
  const spends = spend ? readings(spend, projection.critical.spend, -1, 0) : [undefined];
  const settled = passRates.flatMap((pass) =>
    spends.filter((cost) => groundFor(pass, cost, margins) !== "not settled"),
  );
  return settled.length / (passRates.length * spends.length);
}

/** The repeats at which a new run would probably reach a verdict, if the gaps seen so far are real. */
export function repeatsToSettle(
  assessment: Assessment,
  size: { pairs: number; tasks: number },
  critical: CriticalValues,
  margins: Margins,
): number | null {
  const present = size.pairs / size.tasks;
  const isEnough = (repeats: number): boolean => {
    const growth = repeats / present;
    return (
      conditionalPower(assessment, size.pairs, { growth, drift: 1 / Math.sqrt(growth), critical }, margins) >=
      POWER
    );
  };
  return CANDIDATE_REPEATS.find((repeats) => repeats > Math.ceil(present) && isEnough(repeats)) ?? null;
}
