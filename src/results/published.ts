import { z } from "zod";
import { runSchema } from "./run.js";
import { trialSchema } from "./trial.js";

const published = (schema: z.ZodType, title: string): object => ({
  title,
  ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }),
});

/** JSON Schemas for those who read results with their own tools, by file name. They come from our own reader. */
export function resultSchemas(): Record<string, object> {
  return {
    "run.schema.json": published(runSchema, "liftbench's run.json"),
    "trial.schema.json": published(trialSchema, "One line of liftbench's trials.jsonl"),
  };
}
