import type { Estimate, Interval, Stratum, Test } from "./estimate.js";
import { normalTail } from "./normal.js";
import { type Pairs, weightedPairs, worthOf } from "./paired.js";
import { sum } from "./summary.js";

/**
 * If the arm's values are r times the baseline's, then within a task its values and r times the baseline's can
 * be swapped freely. Over all such swaps, `arm - r * baseline` has the variance `v0 - 2 * v1 * r + v2 * r²`.
 */
interface Moments {
  baseline: number;
  arm: number;
  v0: number;
  v1: number;
  v2: number;
  /** The relative standard error that is left when no variation was seen. */
  leastError: number;
}

/** One task's values. If some are copies, `sizes` says how many independent values each arm's are worth. */
interface Unpaired extends Stratum<number[]> {
  sizes?: Stratum<number>;
}

export type Values = Unpaired | Pairs;

/** The spread of a task's tokens from trial to trial, on a log scale, that is assumed where none has been measured. */
export const ASSUMED_NOISE = 0.3;

const arePairs = (strata: Values[]): strata is Pairs[] => strata.every((task) => "copies" in task);

function momentsOf(strata: Values[]): Moments {
  return strata.length > 0 && arePairs(strata) ? pairedMoments(strata) : unpairedMoments(strata);
}

/** Only partners can be swapped. However many pairs tied, the next one might part and double. */
function pairedMoments(strata: Pairs[]): Moments {
  const pairs = weightedPairs(strata);
  const moments = { baseline: 0, arm: 0, v0: 0, v1: 0, v2: 0, leastError: 1 / worthOf(pairs) };
  for (const { arm, baseline, weight, copies } of pairs) {
    const scale = weight ** 2 * copies;
    moments.arm += weight * arm;
    moments.baseline += weight * baseline;
    moments.v0 += scale * arm * arm;
    moments.v1 += scale * arm * baseline;
    moments.v2 += scale * baseline * baseline;
  }
  return moments;
}

/** However many values were equal, the next one might vary as usual. */
function unpairedMoments(strata: Unpaired[]): Moments {
  const moments = { baseline: 0, arm: 0, v0: 0, v1: 0, v2: 0 };
  const weight = 1 / strata.length;
  let size = 0;
  for (const { arm, baseline, sizes = { arm: arm.length, baseline: baseline.length } } of strata) {
    const [a, b] = [sum(arm) / arm.length, sum(baseline) / baseline.length];
    const scale = weight ** 2 / (sizes.arm + sizes.baseline - 1);
    const within = 1 / sizes.arm + 1 / sizes.baseline;
    moments.arm += weight * a;
    moments.baseline += weight * b;
    moments.v0 += scale * (a * a + within * sizes.arm * meanSquare(arm, a));
    moments.v1 += scale * a * b;
    moments.v2 += scale * (b * b + within * sizes.baseline * meanSquare(baseline, b));
    size += sizes.arm + sizes.baseline;
  }
  return { ...moments, leastError: ASSUMED_NOISE / size };
}

function meanSquare(values: number[], centre: number): number {
  return sum(values.map((value) => (value - centre) ** 2)) / values.length;
}

function errorAt({ v0, v1, v2 }: Moments, ratio: number): number {
  return Math.sqrt(Math.max(0, v0 - 2 * v1 * ratio + v2 * ratio ** 2));
}

/** The arm's mean over the baseline's, less 1, with Fieller's interval on the permutation variance. */
export function estimateRatio(strata: Values[]): Estimate {
  const moments = momentsOf(strata);
  const { arm, baseline, v0, v1, v2, leastError } = moments;
  const ratio = arm / baseline;
  const interval = (z: number): Interval => {
    // The ratios that are not rejected satisfy a * r² - 2 * b * r + c <= 0.
    const [a, b, c] = [baseline ** 2 - z * z * v2, arm * baseline - z * z * v1, arm ** 2 - z * z * v0];
    const reach = b + Math.sqrt(Math.max(0, b * b - a * c));
    const least = z * leastError * (ratio || 1);
    return {
      low: (c > 0 ? Math.max(0, Math.min(ratio - least, c / reach)) : 0) - 1,
      high: a > 0 ? Math.max(ratio + least, reach / a) - 1 : Number.POSITIVE_INFINITY,
    };
  };
  return { baseline, arm, change: ratio - 1, standardError: errorAt(moments, ratio) / baseline, interval };
}

/** The difference of the means, in standard errors of its permutations within tasks. */
export function permutationScore(strata: Values[]): number {
  const moments = momentsOf(strata);
  const error = errorAt(moments, 1);
  // Below this the error is only rounding, and every value is tied.
  return error > 1e-7 * Math.sqrt(moments.v0 + moments.v2) ? (moments.arm - moments.baseline) / error : 0;
}

/** On a log scale, so that neither one long trial nor one large task can decide it. */
export function logPermutationTest(strata: Values[]): Test {
  const score = permutationScore(
    strata.map((task) => {
      const { arm, baseline } = task;
      const typical = (sum(arm) + sum(baseline)) / (arm.length + baseline.length) || 1;
      const scaled = (value: number): number => Math.log(0.01 + value / typical);
      return { ...task, arm: arm.map(scaled), baseline: baseline.map(scaled) };
    }),
  );
  return { p: 2 * normalTail(Math.abs(score)), direction: Math.sign(score), z: score };
}
