import type { Estimate, Stratum, Test } from "./estimate.js";
import { signTails, testOf, withScoreInterval } from "./proportions.js";
import { sum } from "./summary.js";

/** One task's pairs, whose partners have the same index. */
export interface Pairs extends Stratum<number[]> {
  /** For each pair, the size of its set of copies. */
  copies: number[];
}

interface WeightedPair extends Stratum<number> {
  weight: number;
  copies: number;
}

/** Every task has the same weight, and the weights add up to 1. */
export function weightedPairs(strata: Pairs[]): WeightedPair[] {
  return strata.flatMap(({ baseline, arm, copies }) =>
    arm.map((value, index) => ({
      baseline: baseline[index] ?? 0,
      arm: value,
      weight: 1 / (strata.length * arm.length),
      copies: copies[index] ?? 1,
    })),
  );
}

/** The number of independent pairs of equal weight that a whole sample of such pairs would be worth. */
export function worthOf(pairs: WeightedPair[]): number {
  return (
    sum(pairs.map(({ weight }) => weight)) / sum(pairs.map(({ weight, copies }) => weight ** 2 * copies))
  );
}

/** The difference in pass rate, with Tango's score interval. A pass is 1 and a failure is 0. */
export function estimatePairedDifference(strata: Pairs[]): Estimate {
  const pairs = weightedPairs(strata);
  const share = (value: (pair: WeightedPair) => number): number =>
    sum(pairs.map((pair) => pair.weight * value(pair)));
  const wins = share(({ arm, baseline }) => Number(arm > baseline));
  const losses = share(({ arm, baseline }) => Number(arm < baseline));
  // All of the variance comes from the pairs that differ, so their copies count in full.
  const differing = pairs.filter(({ arm, baseline }) => arm !== baseline);
  const size = Math.min(worthOf(pairs), differing.length > 0 ? worthOf(differing) : Number.POSITIVE_INFINITY);
  const errorAt = (difference: number): number => {
    const b = (2 - wins + losses) * difference - wins - losses;
    const likeliestLosses =
      (Math.sqrt(Math.max(0, b * b + 8 * losses * difference * (1 - difference))) - b) / 4;
    return Math.sqrt(Math.max(0, 2 * likeliestLosses + difference * (1 - difference)) / size);
  };
  const rate = (side: "baseline" | "arm"): number =>
    sum(strata.map((task) => sum(task[side]) / task[side].length)) / strata.length;
  const [baseline, arm] = [rate("baseline"), rate("arm")];
  return withScoreInterval({ baseline, arm, change: arm - baseline }, errorAt);
}

/** McNemar's mid-p test. A set of copies counts once. */
export function pairedTest(strata: Pairs[]): Test {
  const pairs = weightedPairs(strata);
  const count = (sign: number): number =>
    Math.round(
      sum(
        pairs
          .filter(({ arm, baseline }) => Math.sign(arm - baseline) === sign)
          .map(({ copies }) => 1 / copies),
      ),
    );
  return testOf(signTails(count(1), count(-1)), true);
}
