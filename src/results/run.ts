import * as z from "zod/mini";
import { FORMAT } from "./trial.js";

const names = z.array(z.string());

/** A model, arm or task as it was run. Files are stood for by their hashes. */
const entrySchema = z.object({
  name: z.string(),
  hash: z.string(),
  definition: z.record(z.string(), z.unknown()),
});

/** What one command set out to run. */
const planSchema = z.object({
  models: names,
  arms: names,
  tasks: names,
  repeats: z.int(),
  shard: z.nullable(z.object({ index: z.int(), count: z.int() })),
  seed: z.int(),
  concurrency: z.int(),
  startedAt: z.string(),
});

/** run.json */
export const runSchema = z.object({
  format: z.literal(FORMAT),
  name: z.string(),
  baseline: z.string(),
  models: z.array(entrySchema),
  arms: z.array(entrySchema),
  tasks: z.array(entrySchema),
  plans: z.array(planSchema),
  versions: z.record(z.string(), z.string()),
  machine: z.record(z.string(), z.union([z.string(), z.number()])),
});

export type Run = z.output<typeof runSchema>;
export type Entry = z.output<typeof entrySchema>;
export type RecordedPlan = z.output<typeof planSchema>;
