import type { Results } from "../results/results.js";
import { plannedNames } from "../results/run.js";
import {
  amount,
  flag,
  type Infer,
  integer,
  listOf,
  nullable,
  object,
  oneOf,
  text,
} from "../results/shape.js";
import { FORMAT, isGraded } from "../results/trial.js";
import { groupBy } from "../system/collections.js";
import { knownValues, METRICS } from "./metrics.js";
import { tallyOf } from "./sample.js";

/** What one arm did on one task, on one night. The task is stood for by the hash of its definition. */
const recordShape = object({
  model: text,
  arm: text,
  task: text,
  passed: integer,
  n: integer,
  tokens: listOf(amount),
});

const nightShape = object({
  run: integer,
  sha: text,
  date: text,
  baseline: text,
  records: listOf(recordShape),
  /** The signs of a regression that this night showed, each as [model, arm, metric] in JSON. */
  alarms: listOf(text),
  /** Whether an issue was open about them. */
  reported: flag,
  /** A regression up to here was accepted, so that later nights are compared with it and not with before. */
  acceptedFrom: nullable(integer),
});

/** The scheduled runs of a bench, oldest first. Each night's artifact carries it on. */
export const historyShape = object({ format: oneOf(FORMAT), nights: listOf(nightShape) });

export type TaskRecord = Infer<typeof recordShape>;
export type Night = Infer<typeof nightShape>;

const REFERENCE_NIGHTS = 14;
const RECENT_NIGHTS = 14;

export function nightOf({ run, trials }: Results, when: Pick<Night, "run" | "sha" | "date">): Night {
  const hashes = new Map(run.tasks.map(({ name, hash }) => [name, `${name}@${hash}`]));
  const arms = plannedNames(run, "arm").filter(
    (arm) => !run.ownBaselines.some((pair) => pair.baseline === arm),
  );
  const graded = trials.filter(
    (trial) => isGraded(trial) && !run.judgedTasks.includes(trial.task) && arms.includes(trial.arm),
  );
  const cells = groupBy(graded, ({ model, arm, task }) =>
    JSON.stringify([model, arm, hashes.get(task) ?? task]),
  );
  const records = [...cells].map(([key, same]): TaskRecord => {
    const [model, arm, task] = JSON.parse(key);
    return { model, arm, task, ...tallyOf(same), tokens: knownValues(same, METRICS.tokens) };
  });
  return { ...when, baseline: run.baseline, records, alarms: [], reported: false, acceptedFrom: null };
}

/** The nights that count as normal. Those of a regression do not, or it would become the norm and go quiet. */
export function referenceNights(nights: Night[]): Night[] {
  const accepted = nights.findLast((night) => night.acceptedFrom !== null);
  const isNormal = (night: Night): boolean =>
    night.run >= (accepted?.acceptedFrom ?? 0) &&
    (night.alarms.length === 0 || night.run <= (accepted?.run ?? 0));
  return nights.filter(isNormal).slice(-REFERENCE_NIGHTS);
}

/** Takes the regression that the last nights show for the new normal. */
export function accept(nights: Night[]): Night[] {
  const first = nights[nights.findLastIndex((night) => night.alarms.length === 0) + 1];
  return nights.map((night, index) =>
    index === nights.length - 1 && first ? { ...night, acceptedFrom: first.run, reported: false } : night,
  );
}

/** Drops the nights that neither the trend nor a comparison will need. */
export function trimHistory(nights: Night[]): Night[] {
  const reference = referenceNights(nights);
  return nights.filter((night, index) => index >= nights.length - RECENT_NIGHTS || reference.includes(night));
}
