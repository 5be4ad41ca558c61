import { unique } from "../system/collections.js";
import { digest } from "../system/hash.js";
import { listed } from "../system/text.js";
import type { Method, RecordedPlan, Run, RunEntry } from "./run.js";

const KINDS = ["model", "arm", "task"] as const;

/** What two records of a run disagree on, such as `the arm "docs" (its instructions)`. */
export function differences(earlier: Run, later: Run): string[] {
  const changed = KINDS.flatMap((kind) => {
    const known = new Map(earlier[`${kind}s`].map((entry) => [entry.name, entry]));
    return later[`${kind}s`].flatMap((entry) => {
      const before = known.get(entry.name);
      if (!before || before.hash === entry.hash) return [];
      return [`the ${kind} "${entry.name}" (its ${listed(changedKeys(before, entry)) || "hash"})`];
    });
  });
  const renamed =
    earlier.name === later.name ? [] : [`the bench's name ("${earlier.name}", "${later.name}")`];
  const isMixed = (earlier.derived === "replay") !== (later.derived === "replay");
  return [
    ...renamed,
    ...(earlier.aa === later.aa ? [] : ["--aa"]),
    ...(isMixed ? ["whether the replies are real or replayed"] : []),
    ...changed,
  ];
}

export function changedKeys(
  { hash, definition: a }: RunEntry,
  { hash: other, definition: b }: RunEntry,
): string[] {
  if (hash === other) return [];
  return Object.keys({ ...a, ...b }).filter((key) => digest(a[key]) !== digest(b[key]));
}

/** One record of two that have no differences. */
export function mergeRuns(earlier: Run, later: Run): Run {
  const byName = (entry: RunEntry): string => entry.name;
  return {
    ...later,
    method: Math.min(earlier.method, later.method) as Method,
    derived: later.derived ?? earlier.derived,
    ownBaselines: union(earlier.ownBaselines, later.ownBaselines, (pair) => pair.baseline),
    judgedTasks: union(earlier.judgedTasks, later.judgedTasks, (task) => task),
    triggerTests: { ...earlier.triggerTests, ...later.triggerTests },
    changedFiles: unique([...earlier.changedFiles, ...later.changedFiles]),
    models: union(earlier.models, later.models, byName),
    arms: union(earlier.arms, later.arms, byName),
    tasks: union(earlier.tasks, later.tasks, byName),
    listings: union(earlier.listings, later.listings, ({ arm }) => arm),
    plans: withoutRepeats([...earlier.plans, ...later.plans]),
  };
}

/** A plain resume adds nothing. A return to earlier rules does, since the last plan's rules are the ones in force. */
function withoutRepeats(plans: RecordedPlan[]): RecordedPlan[] {
  const keys = plans.map((plan) => digest({ ...plan, startedAt: null }));
  return plans.filter((_, index) => keys[index] !== keys[index - 1]);
}

/** In the order of first appearance. Of two items with one key, the second is kept. */
function union<T>(first: T[], second: T[], keyOf: (item: T) => string): T[] {
  return [...new Map([...first, ...second].map((item) => [keyOf(item), item])).values()];
}
