import type { Trial } from "../results/trial.js";
import type { Side, Stratum } from "../stats/estimate.js";
import { sum } from "../stats/summary.js";

// Cached input is cheaper and quicker, and what the cache holds depends on what ran before.

/** A gap in the share of input that was inherited from the cache, below which no verdict can turn on it. */
const MAX_SHARE_GAP = 0.05;

/** Without a finer record, any cached token may be one that another trial left. */
function inheritedTokens({ cache, usage }: Trial): number {
  return cache.inherited ?? usage.cachedInput ?? 0;
}

/** Whether the cache lowered some trial's cost, and every cost can be replaced by the one with an empty cache. */
export function needsColdCosts(tasks: Stratum<Trial[]>[]): boolean {
  const some = (test: (trial: Trial) => boolean): boolean =>
    tasks.some(({ baseline, arm }) => baseline.some(test) || arm.some(test));
  return (
    some((trial) => inheritedTokens(trial) > 0 && trial.costUsd !== null) &&
    !some(({ costUsd, cache }) => costUsd !== null && cache.coldCostUsd === null)
  );
}

export function atColdCost(trial: Trial): Trial {
  return { ...trial, costUsd: trial.cache.coldCostUsd };
}

/** The arm that found clearly more of its input in the cache, if either did. */
export function warmerSide(tasks: Stratum<Trial[]>[]): Side | undefined {
  const shareOf = (side: Side): number => {
    const trials = tasks.flatMap((task) => task[side]);
    return sum(trials.map(inheritedTokens)) / (sum(trials.map(({ usage }) => usage.input ?? 0)) || 1);
  };
  const gap = shareOf("arm") - shareOf("baseline");
  return Math.abs(gap) <= MAX_SHARE_GAP ? undefined : gap > 0 ? "arm" : "baseline";
}

/** The share of input tokens that came from the cache, over the trials that report it. */
export function cachedShare(trials: readonly Trial[]): number | null {
  if (trials.every(({ usage }) => usage.cachedInput === null)) return null;
  const input = sum(trials.map(({ usage }) => usage.input ?? 0));
  return input > 0 ? sum(trials.map(({ usage }) => usage.cachedInput ?? 0)) / input : null;
}
