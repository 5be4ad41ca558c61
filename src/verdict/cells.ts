import { isGraded, type Trial } from "../results/trial.js";
import { mean } from "../stats/summary.js";
import { mapValues } from "../system/collections.js";
import { knownValues, METRICS, type MetricName } from "./metrics.js";

/** So many of the trials for which it is known. */
export interface Share {
  count: number;
  of: number;
}

/** The figures of one model and arm. Means are over graded trials, failed ones included. */
export interface Cell {
  model: string;
  arm: string;
  /** Lost trials included. */
  trials: number;
  passed: number;
  failed: number;
  errors: number;
  invalid: number;
  mean: Record<MetricName, number | null>;
  /** Graded trials whose tokens are not known, and those that spent more than was counted. */
  usage: { unknown: number; partial: number };
  /** Trials in which the model used the arm's change. */
  used: Share;
  regressionFree: Share;
  lintClean: Share;
  /** The mean over passed trials: a wrong edit gets no credit for being short. */
  minimality: number | null;
}

export function summariseCell(model: string, arm: string, trials: Trial[]): Cell {
  const graded = trials.filter(isGraded);
  const passed = graded.filter((trial) => trial.outcome === "pass");
  return {
    model,
    arm,
    trials: trials.length,
    passed: passed.length,
    failed: graded.length - passed.length,
    errors: trials.filter((trial) => trial.outcome === "error").length,
    invalid: trials.filter((trial) => trial.outcome === "invalid").length,
    mean: mapValues(METRICS, (measure) => mean(knownValues(graded, measure))),
    usage: {
      unknown: graded.length - knownValues(graded, METRICS.tokens).length,
      partial: graded.filter((trial) => trial.usage.partial).length,
    },
    used: shareOf(graded, (trial) => trial.exposure.used),
    regressionFree: shareOf(graded, (trial) => trial.regressionFree),
    lintClean: shareOf(graded, (trial) => trial.lintClean),
    minimality: mean(knownValues(passed, (trial) => trial.diff?.minimality ?? null)),
  };
}

export function shareOf(trials: readonly Trial[], flag: (trial: Trial) => boolean | null): Share {
  const known = trials.map(flag).filter((value) => value !== null);
  return { count: known.filter(Boolean).length, of: known.length };
}
