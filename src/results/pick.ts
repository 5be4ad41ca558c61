import { UsageError } from "../system/errors.js";
import { matchesName, pickNames } from "../system/names.js";
import { nearest } from "../system/nearest.js";
import type { Results } from "./results.js";
import { plannedNames } from "./run.js";
import type { Trial } from "./trial.js";

export type Filters = Partial<Record<"model" | "arm" | "task" | "id", string>>;

/** The trials that some filters pick. An id may be a glob, or any part of one. */
export function pickTrials({ run, trials }: Results, filters: Filters): Trial[] {
  const tests = (["model", "arm", "task"] as const).map((kind) => {
    const names = new Set(pickNames(kind, plannedNames(run, kind), filters[kind]));
    return (trial: Trial) => names.has(trial[kind]);
  });
  const picked = trials.filter((trial) => tests.every((test) => test(trial)));
  const { id } = filters;
  if (id === undefined) return picked;
  const exact = picked.filter((trial) => trial.id === id);
  const found = exact.length > 0 ? exact : picked.filter((trial) => matchesName(trial.id, `*${id}*`));
  if (found.length > 0) return found;
  const meant = nearest(
    id,
    picked.map((trial) => trial.id),
  );
  throw new UsageError(
    `There is no trial "${id}". ${meant ? `Did you mean "${meant}"?` : "To list them, run show with no id."}`,
  );
}
