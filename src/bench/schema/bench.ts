import { z } from "zod";
import { armSchema } from "./arm.js";
import { agentSchema, count, limitKeys, problem, text } from "./common.js";
import { modelSchema } from "./model.js";
import { inlineTaskSchema } from "./task.js";

/** The keys of a bench other than its models, arms and tasks. */
export const benchOptionsSchema = z.object({
  $schema: z.string().optional(),
  name: text.optional().describe("What reports call this bench. The default is the name of its file."),
  agent: agentSchema.default("builtin"),
  repeats: count.default(5).describe("How often each task runs for each model and arm."),
  concurrency: count.max(256).default(1).describe("How many blocks run at once."),
  seed: z.int().default(1).describe("A whole number that fixes the order of the trials."),
  retries: z.int().min(0).max(10).default(2).describe("How often a trial that ends in an error runs again."),
  ...limitKeys,
});

const notEmpty = (entries: object): boolean => Object.keys(entries).length > 0;

export const benchSchema = benchOptionsSchema
  .extend({
    models: z
      .record(z.string(), modelSchema)
      .refine(notEmpty, problem("The bench has no model.", "Add one, such as qwen: {provider: ollama}."))
      .describe("Models by name, such as qwen: {base-url: http://127.0.0.1:8000/v1, model: NAME}."),
    arms: z
      .record(z.string(), armSchema)
      .optional()
      .describe("Arms by name. The first is the baseline, unless one is named baseline."),
    tasks: z
      .array(z.union([text, inlineTaskSchema]))
      .min(1)
      .describe("Tasks written in place, or paths and globs of folders that hold a task.yaml."),
  })
  .describe("A mapping with models, arms and tasks.");
