import type { Margins } from "../results/run.js";
import { normalQuantile } from "../stats/normal.js";
import type { Levels } from "./alpha-spending.js";
import { groundFor, type Reading } from "./decision-rules.js";
import type { Assessment, Evidence } from "./hypothesis-tests.js";

/** The usual standard for planning a study. */
export const POWER = 0.8;

const LADDER = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200];
export const MOST_REPEATS_ADVISED = 200;

/** Ten equally likely values of a standard normal. */
const LUCK = Array.from({ length: 10 }, (_, index) => normalQuantile((index + 0.5) / 10));

export interface Future {
  /** How many times the present data there would be. */
  growth: number;
  /** How far the estimates may yet move, in their present standard errors. */
  drift: number;
  levels: Levels;
}

/** The chance that more data would end in a verdict, found by trying the verdict table on what it may look like. */
export function chanceOfVerdict(
  { passRate, spend }: Assessment,
  pairs: number,
  future: Future,
  margins: Margins,
): number {
  if (!passRate) return 0;
  const readings = ({ estimate }: Evidence, level: number, good: 1 | -1, slack: number): Reading[] => {
    // With g times the data, an interval is what today's would be at z / √g.
    const shown = estimate.interval(future.levels.interval / Math.sqrt(future.growth));
    const strict = estimate.interval(level / Math.sqrt(future.growth));
    return LUCK.map((luck) => {
      const shift = luck * future.drift * estimate.standardError;
      const side = strict.low + shift > slack ? 1 : strict.high + shift < -slack ? -1 : 0;
      const finding = side === 0 ? "unclear" : side === good ? "better" : "worse";
      return { change: estimate.change + shift, low: shown.low + shift, high: shown.high + shift, finding };
    });
  };
  // The exact test counts whole passes, which costs it half of one.
  const passRates = readings(passRate, future.levels.passRate, 1, 1 / (pairs * future.growth));
  const spends = spend ? readings(spend, future.levels.spend, -1, 0) : [undefined];
  const settled = passRates.flatMap((pass) =>
    spends.filter((cost) => groundFor(pass, cost, margins) !== "not settled"),
  );
  return settled.length / (passRates.length * spends.length);
}

/** The repeats at which a new run would probably reach a verdict, if the gaps seen so far are real. */
export function repeatsToSettle(
  assessment: Assessment,
  size: { pairs: number; tasks: number },
  levels: Levels,
  margins: Margins,
): number | null {
  const present = size.pairs / size.tasks;
  const isEnough = (repeats: number): boolean => {
    const growth = repeats / present;
    return (
      chanceOfVerdict(assessment, size.pairs, { growth, drift: 1 / Math.sqrt(growth), levels }, margins) >=
      POWER
    );
  };
  // More repeats never hurt, so the ladder can be halved until one rung is left.
  let rungs = LADDER.filter((repeats) => repeats > Math.ceil(present));
  let enough: number | null = null;
  while (rungs.length > 0) {
    const middle = rungs.length >> 1;
    if (isEnough(rungs[middle] ?? 0)) [enough, rungs] = [rungs[middle] ?? null, rungs.slice(0, middle)];
    else rungs = rungs.slice(middle + 1);
  }
  return enough;
}
