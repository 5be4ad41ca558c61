import { runShape } from "./run.js";
import { trialShape } from "./trial.js";

const DRAFT = "http://json-schema.org/draft-07/schema#";

/** JSON Schemas for those who read results with their own tools, by file name. They come from our own reader. */
export const RESULT_SCHEMAS = {
  "run.schema.json": { $schema: DRAFT, title: "liftbench's run.json", ...runShape.schema },
  "trial.schema.json": {
    $schema: DRAFT,
    title: "One line of liftbench's trials.jsonl",
    ...trialShape.schema,
  },
};
