import { groupBy, unique } from "../system/collections.js";
import { CURRENT_METHOD, DEFAULT_RULES, type Run, runSchema } from "./run.js";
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
      split: "blocks",
      rules: DEFAULT_RULES,
      comparisons: 0,
      seed: 0,
      concurrency: 1,
    }),
  );
  return runSchema.parse({
    format: FORMAT,
    name,
    outline: "",
    baseline: arms.includes("baseline") ? "baseline" : (arms[0] ?? ""),
    ownBaselines: [],
    judgedTasks: unique(trials.filter((trial) => trial.votes.length > 0).map((trial) => trial.task)),
    method: CURRENT_METHOD,
    aa: false,
    models: [],
    arms: [],
    tasks: [],
    plans,
    versions: {},
    machine: {},
  });
}
