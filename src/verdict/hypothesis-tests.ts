import type { Margins } from "../results/run.js";
import { type Estimate, mapSides, type Stratum, spanOf, type Test } from "../stats/estimate.js";
import { estimatePairedDifference, type Pairs, pairedTest } from "../stats/paired.js";
import { estimateDifference, exactTails, testOf } from "../stats/proportions.js";
import { estimateRatio, logPermutationTest, type Values } from "../stats/ratios.js";
import { sum } from "../stats/summary.js";
import { type CriticalValues, isSignificant } from "./alpha-spending.js";
import { effectiveSize, resized, wholeTally } from "./copies.js";
import { type Ground, groundFor, type Reading } from "./decision-rules.js";
import { METHODS } from "./methods.js";
import { METRICS, passOf } from "./metrics.js";
import { warmerSide } from "./prompt-cache.js";
import { comparesModels, type Sample, tallyOf, valuesOf } from "./sample.js";
import type { StudyRules } from "./study.js";

/** Past this share of lost pairs, those that remain may no longer be typical. */
export const MAX_LOST_SHARE = 0.2;

const SPEND_METRICS = { cost: "costUsd", tokens: "tokens", time: "wallMs" } as const;
export type SpendMetric = (typeof SPEND_METRICS)[keyof typeof SPEND_METRICS];

export interface MetricTest {
  estimate: Estimate;
  reading: Reading;
  /** How many standard errors higher the arm runs. */
  z: number;
}

/** The two deciding metrics of one comparison at one look, and the row of the verdict table that they meet. */
export interface Assessment {
  ground: Ground;
  passRate: MetricTest | undefined;
  spendMetric: SpendMetric;
  /** Undefined when spend cannot decide. `whyNoSpend` then says why. */
  spend: MetricTest | undefined;
  whyNoSpend: "unknown" | "zero" | "machines" | "cache" | "models" | undefined;
}

export function assess(sample: Sample, critical: CriticalValues, rules: StudyRules): Assessment {
  const { planned, compared, invalid } = sample.pairs;
  const isInvalid = compared === 0 || Math.max(invalid, planned - compared) > MAX_LOST_SHARE * planned + 1e-9;
  const spendMetric = rules.spend ? SPEND_METRICS[rules.spend] : defaultSpend(sample);
  if (sample.tasks.length === 0) {
    return {
      ground: planned === 0 ? "not run" : "too many lost",
      passRate: undefined,
      spendMetric,
      spend: undefined,
      whyNoSpend: "unknown",
    };
  }

  const weigh = (estimate: Estimate, test: Test, level: number, good: 1 | -1): MetricTest => {
    const { low, high } = estimate.interval(critical.interval);
    // The test limits false findings, and the interval makes sure that the finding is about the mean.
    const side = low > 0 ? 1 : high < 0 ? -1 : 0;
    const isFound = !isInvalid && side !== 0 && side === test.direction && isSignificant(test.p, level);
    const finding = isFound ? (side === good ? "better" : "worse") : "unclear";
    const bounds = estimate.interval(critical.bound);
    return { estimate, reading: { change: estimate.change, low, high, finding, bounds }, z: test.z };
  };
  const weighPasses = (some: Sample): MetricTest => {
    const { estimate, test } = comparePasses(some, METHODS[rules.method].isMidP);
    return weigh(estimate, test, critical.passRate, 1);
  };
  const weighSpend = (values: Values[]): MetricTest =>
    weigh(estimateRatio(values), logPermutationTest(values), critical.spend, -1);

  const values = valuesOf(sample, METRICS[spendMetric]);
  const whyNoSpend = whyIncomparable(spendMetric, values, sample, rules.margins);
  let [passRate, spend] = [weighPasses(sample), whyNoSpend ? undefined : weighSpend(values)];
  if (sample.skewedFaults) {
    const { charged } = sample.skewedFaults;
    passRate = eitherWay(passRate, weighPasses(charged));
    spend &&= eitherWay(spend, weighSpend(valuesOf(charged, METRICS[spendMetric])));
  }

  const nothingPassed = passRate.estimate.arm === 0 && passRate.estimate.baseline === 0;
  const comparing = groundFor(passRate.reading, spend?.reading, rules, comparesModels(sample));
  const ground = isInvalid ? "too many lost" : nothingPassed ? "nothing passed" : comparing;
  return { ground, passRate, spendMetric, spend, whyNoSpend };
}

export function comparePasses(sample: Sample, isMidP: boolean): { estimate: Estimate; test: Test } {
  if (sample.sharesReplies) {
    const pairs = valuesOf(sample, passOf) as Pairs[];
    return { estimate: estimatePairedDifference(pairs), test: pairedTest(pairs) };
  }
  const tallies = sample.tasks.map((task) =>
    mapSides(task, (trials) => resized(tallyOf(trials), effectiveSize(trials))),
  );
  const tails = exactTails(tallies.map((task) => mapSides(task, wholeTally)));
  return { estimate: estimateDifference(tallies), test: testOf(tails, isMidP) };
}

/** What holds whether or not an arm's errors and crashes count as failures. */
function eitherWay({ estimate, reading, z }: MetricTest, { reading: other }: MetricTest): MetricTest {
  const finding = reading.finding === other.finding ? reading.finding : "unclear";
  const bounds = spanOf([reading.bounds, other.bounds]);
  return { estimate, reading: { change: reading.change, ...spanOf([reading, other]), finding, bounds }, z };
}

/**
 * Cost, if every trial has one that the prompt cache did not skew. A local server that bills nothing has none.
 * Otherwise tokens, or time where the arms ask different models, whose tokens are not alike in size or price.
 */
function defaultSpend(sample: Sample): SpendMetric {
  const { tasks, hasColdCosts } = sample;
  const allPriced = tasks.every(({ baseline, arm }) =>
    [...baseline, ...arm].every((trial) => trial.costUsd !== null),
  );
  const isBilled = allPriced && tasks.some(({ baseline }) => baseline.some((trial) => trial.costUsd));
  return isBilled && (hasColdCosts || !warmerSide(tasks))
    ? "costUsd"
    : comparesModels(sample)
      ? "wallMs"
      : "tokens";
}

function whyIncomparable(
  metric: SpendMetric,
  values: Values[],
  sample: Sample,
  margins: Margins,
): Assessment["whyNoSpend"] {
  const size = (strata: Stratum<unknown[]>[]): number =>
    sum(strata.map(({ baseline, arm }) => Math.min(baseline.length, arm.length)));
  if (metric === "tokens" && comparesModels(sample)) return "models";
  if (size(values) < (1 - MAX_LOST_SHARE) * size(sample.tasks) - 1e-9) return "unknown";
  if (values.every(({ baseline }) => sum(baseline) === 0)) return "zero";
  if (metric === "wallMs" && spansMachines(sample)) return "machines";
  if (metric === "tokens" || (metric === "costUsd" && sample.hasColdCosts)) return undefined;
  // An arm that spends clearly more in spite of a warmer cache would do so without it too.
  const warmer = warmerSide(sample.tasks);
  const excess = (warmer === "arm" ? 1 : -1) * estimateRatio(values).change;
  return warmer && excess < margins.spend ? "cache" : undefined;
}

/** Whether the arms ran on different hardware, so that a difference in time may be the hardware's. */
export function spansMachines({ tasks, isPaired }: Sample): boolean {
  return tasks.some(({ baseline, arm }) =>
    isPaired
      ? arm.some((trial, index) => trial.host !== baseline[index]?.host)
      : arm.some((trial) => trial.host !== null),
  );
}
