import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../system/files.js";
import { readStored } from "./read.js";
import { amount, flag, type Infer, integer, listOf, nullable, object, oneOf, or, text } from "./schema.js";
import { FORMAT } from "./trial.js";

const FILE = "history.json";

/** What one arm did on one task, on one night. The task is stood for by the hash of its definition. */
const recordShape = object({
  model: text,
  arm: text,
  task: text,
  passed: integer,
  n: integer,
  tokens: listOf(amount),
  /** Each trial's digest, where it is known, so that copies count once. */
  transcripts: or(listOf(text), []),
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
const historyShape = object({ format: oneOf(FORMAT), nights: listOf(nightShape) });

export type TaskRecord = Infer<typeof recordShape>;
export type Night = Infer<typeof nightShape>;

/** Empty if the folder has none. */
export function readHistory(folder: string): Night[] {
  const file = join(folder, FILE);
  return existsSync(file) ? readStored(file, historyShape).nights : [];
}

export function writeHistory(folder: string, nights: Night[]): void {
  writeWhole(join(folder, FILE), JSON.stringify({ format: FORMAT, nights }));
}
