import type { Rules } from "../results/run.js";
import type { Estimate, Stratum, Test } from "../stats/estimate.js";
import { estimateDifference, exactTest } from "../stats/proportions.js";
import { estimateRatio, logPermutationTest } from "../stats/ratios.js";
import { sum } from "../stats/summary.js";
import { isSignificant, type Levels } from "./levels.js";
import { METRICS, type MetricName } from "./metrics.js";
import { type Sample, tallyOf, valuesOf } from "./sample.js";
import { type Ground, groundFor, type Reading } from "./table.js";

/** Past this share of lost pairs, those that remain may no longer be typical. */
export const MOST_LOST = 0.2;

const SPEND_METRICS = { cost: "costUsd", tokens: "tokens", time: "wallMs" } as const;
export type SpendMetric = (typeof SPEND_METRICS)[keyof typeof SPEND_METRICS];

export interface Evidence {
  estimate: Estimate;
  reading: Reading;
}

/** The two deciding metrics of one comparison at one look, and the row of the verdict table that they meet. */
export interface Assessment {
  ground: Ground;
  passRate: Evidence | undefined;
  spendMetric: SpendMetric;
  /** Nothing when spend cannot decide. `spendDoubt` then says why. */
  spend: Evidence | undefined;
  spendDoubt: "unknown" | "zero" | "machines" | undefined;
}

export function assess(sample: Sample, levels: Levels, rules: Rules): Assessment {
  const { planned, compared, invalid } = sample.pairs;
  const isInvalid = compared === 0 || Math.max(invalid, planned - compared) > MOST_LOST * planned + 1e-9;
  const spendMetric = rules.spend ? SPEND_METRICS[rules.spend] : usualSpend(sample);
  if (sample.tasks.length === 0) {
    return {
      ground: planned === 0 ? "not run" : "too many lost",
      passRate: undefined,
      spendMetric,
      spend: undefined,
      spendDoubt: "unknown",
    };
  }

  const tallies = sample.tasks.map(({ baseline, arm }) => ({
    baseline: tallyOf(baseline),
    arm: tallyOf(arm),
  }));
  const weigh = (estimate: Estimate, test: Test, level: number, good: 1 | -1): Evidence => {
    const { low, high } = estimate.interval(levels.interval);
    // The test keeps the report's promise, and the interval makes sure that the finding is about the mean.
    const side = low > 0 ? 1 : high < 0 ? -1 : 0;
    const isFound = !isInvalid && side !== 0 && side === test.direction && isSignificant(test.p, level);
    const finding = isFound ? (side === good ? "better" : "worse") : "unclear";
    return { estimate, reading: { change: estimate.change, low, high, finding } };
  };
  const passRate = weigh(estimateDifference(tallies), exactTest(tallies), levels.passRate, 1);
  const values = valuesOf(sample, METRICS[spendMetric]);
  const spendDoubt = doubtAbout(spendMetric, values, sample);
  const spend = spendDoubt
    ? undefined
    : weigh(estimateRatio(values), logPermutationTest(values), levels.spend, -1);

  const nothingPassed = passRate.estimate.arm === 0 && passRate.estimate.baseline === 0;
  const comparing = groundFor(passRate.reading, spend?.reading, rules.margins);
  const ground = isInvalid ? "too many lost" : nothingPassed ? "nothing passed" : comparing;
  return { ground, passRate, spendMetric, spend, spendDoubt };
}

/** Cost, if every trial has one. A local server that bills nothing has none worth comparing. */
function usualSpend({ tasks }: Sample): SpendMetric {
  const allPriced = tasks.every(({ baseline, arm }) =>
    [...baseline, ...arm].every((trial) => trial.costUsd !== null),
  );
  return allPriced && tasks.some(({ baseline }) => baseline.some((trial) => trial.costUsd))
    ? "costUsd"
    : "tokens";
}

function doubtAbout(
  metric: MetricName,
  values: Stratum<number[]>[],
  sample: Sample,
): Assessment["spendDoubt"] {
  const size = (strata: Stratum<unknown[]>[]): number =>
    sum(strata.map(({ baseline, arm }) => Math.min(baseline.length, arm.length)));
  if (size(values) < (1 - MOST_LOST) * size(sample.tasks) - 1e-9) return "unknown";
  if (values.every(({ baseline }) => sum(baseline) === 0)) return "zero";
  return metric === "wallMs" && spansMachines(sample) ? "machines" : undefined;
}

/** Whether the arms ran on different hardware, so that a difference in time may be the hardware's. */
export function spansMachines({ tasks, isPaired }: Sample): boolean {
  return tasks.some(({ baseline, arm }) =>
    isPaired
      ? arm.some((trial, index) => trial.host !== baseline[index]?.host)
      : arm.some((trial) => trial.host !== null),
  );
}
