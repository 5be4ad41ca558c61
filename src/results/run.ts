import { unique } from "../system/collections.js";
import { slug } from "../system/hash.js";
import {
  amount,
  anything,
  flag,
  type Infer,
  integer,
  listOf,
  mapOf,
  nullable,
  object,
  oneOf,
  or,
  ordinal,
  text,
} from "./schema.js";
import { FORMAT } from "./trial.js";

const names = listOf(text);

/** A model, arm or task as it was run. Files are stood for by their hashes. */
const entryShape = object({ name: text, hash: text, definition: mapOf(anything) });

/** How a run is judged. */
const rulesShape = object({
  stop: oneOf("fixed", "early"),
  /** Nothing means cost where every trial has one, else tokens. */
  spend: nullable(oneOf("cost", "tokens", "time")),
  /** The smallest changes that matter, as fractions. */
  margins: object({ passRate: amount, spend: amount }),
});

export const DEFAULT_RULES: Rules = { stop: "fixed", spend: null, margins: { passRate: 0.1, spend: 0.1 } };

/** What one command set out to run. */
const planShape = object({
  models: names,
  arms: names,
  tasks: names,
  repeats: ordinal,
  shard: nullable(object({ index: ordinal, count: ordinal })),
  split: oneOf("blocks", "arms"),
  rules: rulesShape,
  /** `missing` is a sandbox that was wanted and could not be had. */
  sandbox: nullable(oneOf("bubblewrap", "none", "missing")),
  /** The comparisons of the whole bench, filters aside. An early stop must still hold when the rest are added. */
  comparisons: integer,
  /** The budget at which it stopped, if it did, and the blocks that it left unrun, as `blockKey` writes them. */
  budgetStop: nullable(object({ budget: text, unrun: names })),
  seed: integer,
  concurrency: ordinal,
  startedAt: nullable(text),
});

/** run.json */
export const runShape = object({
  format: oneOf(FORMAT),
  name: text,
  /** Stands for the whole bench, filters aside, so that parts of different benches are not merged. */
  outline: text,
  baseline: text,
  /** Each arm from another git ref, with the arm whose own baseline it is. */
  ownBaselines: listOf(object({ arm: text, baseline: text })),
  judgedTasks: names,
  /** The tasks of the bench at the latest command, filters aside. The trials of any other task are left out. */
  benchTasks: nullable(names),
  /** Files beside a server or an agent that changed between the run's first trial and its last. */
  changedFiles: or(names, []),
  aa: flag,
  /** Whether its trials were graded again after they ran, or ran again on recorded replies. */
  derived: nullable(oneOf("regrade", "replay")),
  models: listOf(entryShape),
  arms: listOf(entryShape),
  tasks: listOf(entryShape),
  plans: listOf(planShape),
  versions: mapOf(text),
  machine: mapOf(anything),
});

/** All that was planned, in order. A shard describes only what it ran itself, so the plans are what is read. */
export function plannedNames(run: Run, kind: "model" | "arm" | "task"): string[] {
  return unique(run.plans.flatMap((plan) => plan[`${kind}s`]));
}

/** Tasks that once ran, and have since been renamed or taken out of the bench. */
export function removedTasks({ tasks, benchTasks }: Run): string[] {
  const current = new Set(benchTasks);
  return benchTasks ? tasks.map(({ name }) => name).filter((name) => !current.has(name)) : [];
}

/** The shards, as I/N, that are not part of this record though others of their run are. */
export function missingShards({ plans }: Run): string[] {
  const shards = plans.flatMap((plan) => plan.shard ?? []);
  if (shards.length < plans.length) return [];
  const count = shards.at(-1)?.count ?? 0;
  const indices = Array.from({ length: count }, (_, index) => index + 1);
  return indices
    .filter((index) => !shards.some((shard) => shard.index === index))
    .map((index) => `${index}/${count}`);
}

export function blockKey(model: string, task: string, repeat: number): string {
  return [slug(model), slug(task), repeat].join("__");
}

export type Run = Infer<typeof runShape>;
export type Rules = Infer<typeof rulesShape>;
export type Margins = Rules["margins"];
export type RunEntry = Infer<typeof entryShape>;
export type RecordedPlan = Infer<typeof planShape>;
