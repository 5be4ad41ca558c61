import { groupBy, unique } from "../system/collections.js";
import { DEFAULT_RULES, type Run } from "./run.js";
import { FORMAT, type Trial } from "./trial.js";

/** A record for trials that came without one. Each arm of a model is taken to have been planned for all of its
 * tasks, unless the trials are of another origin, whose files can mix experiments. */
export function inferRun(name: string, trials: Trial[], origin?: string): Run {
  const byModel = groupBy(trials, (trial) => trial.model);
  const arms = unique(trials.map((trial) => trial.arm));
  const plans = [...groupBy(trials, ({ model, task }) => JSON.stringify([model, task])).values()].map(
    (same) => ({
      models: unique(same.map((trial) => trial.model)),
      arms: unique((origin ? same : (byModel.get(same[0]?.model ?? "") ?? [])).map((trial) => trial.arm)),
      tasks: unique(same.map((trial) => trial.task)),
      repeats: same.reduce((most, trial) => Math.max(most, trial.repeat), 1),
      shard: null,
      split: "blocks" as const,
      rules: DEFAULT_RULES,
      sandbox: null,
      budgetStop: null,
      comparisons: 0,
      seed: 0,
      concurrency: 1,
      startedAt: null,
    }),
  );
  return {
    format: FORMAT,
    name,
    outline: "",
    baseline: arms.includes("baseline") ? "baseline" : (arms[0] ?? ""),
    ownBaselines: [],
    judgedTasks: unique(trials.filter((trial) => trial.votes.length > 0).map((trial) => trial.task)),
    benchTasks: null,
    changedFiles: [],
    aa: false,
    derived: null,
    models: [],
    arms: [],
    tasks: [],
    plans,
    versions: {},
    machine: {},
  };
}
