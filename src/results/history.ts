import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writeWhole } from "../system/files.js";
import { readStored } from "./read.js";
import { amount, orElse, orNull } from "./schema.js";
import { FORMAT } from "./trial.js";

const FILE = "history.json";

/** What one arm did on one task, on one night. The task is stood for by the hash of its definition. */
const recordSchema = z.object({
  model: z.string(),
  arm: z.string(),
  task: z.string(),
  passed: z.int(),
  n: z.int(),
  tokens: z.array(amount),
  /** Each trial's digest, where it is known, so that copies count once. */
  transcripts: orElse(z.array(z.string()), []),
});

const nightSchema = z.object({
  run: z.int(),
  sha: z.string(),
  date: z.string(),
  baseline: z.string(),
  records: z.array(recordSchema),
  /** The signs of a regression that this night showed, each as [model, arm, metric] in JSON. */
  alarms: z.array(z.string()),
  /** Whether an issue was open about them. */
  reported: z.boolean(),
  /** A regression up to here was accepted, so that later nights are compared with it and not with before. */
  acceptedFrom: orNull(z.int()),
});

/** The scheduled runs of a bench, oldest first. Each night's artifact carries it on. */
const historySchema = z.object({ format: z.literal(FORMAT), nights: z.array(nightSchema) });

export type TaskRecord = z.output<typeof recordSchema>;
export type Night = z.output<typeof nightSchema>;

/** Empty if the folder has none. */
export function readHistory(folder: string): Night[] {
  const file = join(folder, FILE);
  return existsSync(file) ? readStored(file, historySchema).nights : [];
}

export function writeHistory(folder: string, nights: Night[]): void {
  writeWhole(join(folder, FILE), JSON.stringify({ format: FORMAT, nights }));
}
