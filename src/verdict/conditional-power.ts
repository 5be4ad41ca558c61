import type { Interval } from "../stats/estimate.js";
import { normalQuantile } from "../stats/normal.js";
import type { CriticalValues } from "./alpha-spending.js";
import { type Ground, groundFor, type Reading } from "./decision-rules.js";
import type { Assessment, MetricTest } from "./hypothesis-tests.js";
import { METHODS } from "./methods.js";
import type { StudyRules } from "./study.js";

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

/** What a comparison is run to find out. */
export interface Question {
  rules: StudyRules;
  /** For an edit of an arm, the question is whether it does harm, which "no gain" leaves open. */
  isAboutHarm: boolean;
  comparesModels: boolean;
}

export function isOpen(ground: Ground, { isAboutHarm }: Question): boolean {
  return ground === "not settled" || (isAboutHarm && ground === "no gain");
}

/** The chance that more data would end in a verdict, found by trying the verdict table on what it may look like. */
export function conditionalPower(
  { passRate, spend }: Assessment,
  pairs: number,
  projection: Projection,
  question: Question,
): number {
  if (!passRate) return 0;
  const readings = ({ estimate }: MetricTest, level: number, good: 1 | -1, slack: number): Reading[] => {
    // With g times the data, an interval is what today's would be at z / √g.
    const shown = estimate.interval(projection.critical.interval / Math.sqrt(projection.growth));
    const bounds = estimate.interval(projection.critical.bound / Math.sqrt(projection.growth));
    const strict = estimate.interval(level / Math.sqrt(projection.growth));
    return NORMAL_QUANTILES.map((z) => {
      const shift = z * projection.drift * estimate.standardError;
      const side = strict.low + shift > slack ? 1 : strict.high + shift < -slack ? -1 : 0;
      const finding = side === 0 ? "unclear" : side === good ? "better" : "worse";
      const moved = ({ low, high }: Interval): Interval => ({ low: low + shift, high: high + shift });
      return { change: estimate.change + shift, ...moved(shown), finding, bounds: moved(bounds) };
    });
  };
  // Without mid-p, the exact test counts whole passes, which costs it half of one.
  const slack = METHODS[question.rules.method].isMidP ? 0 : 1 / (pairs * projection.growth);
  const passRates = readings(passRate, projection.critical.passRate, 1, slack);
  const spends = spend ? readings(spend, projection.critical.spend, -1, 0) : [undefined];
  const settled = passRates.flatMap((pass) =>
    spends.filter(
      (cost) => !isOpen(groundFor(pass, cost, question.rules, question.comparesModels), question),
    ),
  );
  return settled.length / (passRates.length * spends.length);
}

/** The repeats at which a new run would probably reach a verdict, if the gaps seen so far are real. */
export function repeatsToSettle(
  assessment: Assessment,
  size: { pairs: number; tasks: number },
  critical: CriticalValues,
  question: Question,
): number | null {
  const present = size.pairs / size.tasks;
  const isEnough = (repeats: number): boolean => {
    const growth = repeats / present;
    return (
      conditionalPower(
        assessment,
        size.pairs,
        { growth, drift: 1 / Math.sqrt(growth), critical },
        question,
      ) >= POWER
    );
  };
  return CANDIDATE_REPEATS.find((repeats) => repeats > Math.ceil(present) && isEnough(repeats)) ?? null;
}
