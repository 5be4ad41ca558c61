import { type Run, removedTasks } from "./run.js";
import type { Trial } from "./trial.js";

export const RUN_FILE = "run.json";
export const TRIALS_FILE = "trials.jsonl";

/** All that a report is computed from. */
export interface Results {
  run: Run;
  /** The last attempt of each trial. */
  trials: Trial[];
  /** The earlier attempts that were lost, and made again. */
  retried?: Trial[];
  /** The result folder that holds each trial's files, by id. No verdict depends on them. */
  homes?: { get(id: string): string | undefined };
  /** Set if there was no run.json, so that `run` is inferred from the trials. */
  lacksPlan?: boolean;
  /** The tool that made them, if that was not liftbench. */
  origin?: string;
}

/** A verdict is about today's tasks. The trials of the others stay on disk, and count again if their task returns. */
export function withoutRemovedTasks(results: Results): Results {
  const { run, trials, retried } = results;
  const removed = new Set(removedTasks(run));
  if (removed.size === 0) return results;
  const isCurrent = ({ task }: Trial): boolean => !removed.has(task);
  const plans = run.plans.map((plan) => ({
    ...plan,
    tasks: plan.tasks.filter((task) => !removed.has(task)),
  }));
  return {
    ...results,
    run: { ...run, plans },
    trials: trials.filter(isCurrent),
    retried: retried?.filter(isCurrent),
  };
}
