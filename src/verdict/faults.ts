import { isGraded, type Trial } from "../results/trial.js";
import type { Side, Stratum } from "../stats/estimate.js";
import { exactTails, type Tally } from "../stats/proportions.js";
import { sum } from "../stats/summary.js";
import type { Study } from "./study.js";

// A lost attempt is run again or left out. That is fair only while losses strike both arms alike: an arm whose
// bad attempts end in errors would otherwise be graded on its good ones alone. Nor is a pass after a crash
// any merit of the server that crashed.

const FAULT_IMBALANCE_ALPHA = 0.05;

function metFault(study: Study, trial: Trial): boolean {
  return !isGraded(trial) || trial.crashed.length > 0 || study.retriesOf(trial).length > 0;
}

/** The arm that met errors or crashes more often than chance allows, or the only one that passed on a retry. */
export function sideWithMoreFaults(study: Study, tasks: Stratum<Trial[]>[]): Side | undefined {
  const tally = (trials: Trial[]): Tally => ({
    passed: trials.filter((trial) => metFault(study, trial)).length,
    n: trials.length,
  });
  const tallies = tasks
    .map(({ baseline, arm }) => ({ baseline: tally(baseline), arm: tally(arm) }))
    .filter(({ baseline, arm }) => baseline.passed + arm.passed > 0);
  const { less, greater } = exactTails(tallies);
  if (Math.min(less, greater) < FAULT_IMBALANCE_ALPHA) return greater < less ? "arm" : "baseline";
  // Up to four faults against none are within chance, and yet can decide a small run.
  const faulty = (["baseline", "arm"] as const).filter((side) =>
    tallies.some((task) => task[side].passed > 0),
  );
  const [only] = faulty.length === 1 ? faulty : [];
  const isSecondChance = (trial: Trial): boolean =>
    trial.outcome === "pass" && study.retriesOf(trial).length > 0;
  return only && tasks.some((task) => task[only].some(isSecondChance)) ? only : undefined;
}

/** The trial as it would stand if its errors or crashes had failed it, and charged for all of its attempts. */
export function chargeFaults(study: Study, trial: Trial): Trial {
  if (!metFault(study, trial)) return trial;
  const total = (figure: (attempt: Trial) => number | null): number | null => {
    const own = figure(trial);
    return own === null ? null : own + sum(study.retriesOf(trial).map((attempt) => figure(attempt) ?? 0));
  };
  return {
    ...trial,
    outcome: "fail",
    usage: {
      ...trial.usage,
      input: total(({ usage }) => usage.input),
      output: total(({ usage }) => usage.output),
    },
    cache: { ...trial.cache, coldCostUsd: total(({ cache }) => cache.coldCostUsd) },
    costUsd: total(({ costUsd }) => costUsd),
    wallMs: total(({ wallMs }) => wallMs),
  };
}
