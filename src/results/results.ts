import type { Run } from "./run.js";
import type { Trial } from "./trial.js";

export const RUN_FILE = "run.json";
export const TRIALS_FILE = "trials.jsonl";

/** All that a report is computed from. */
export interface Results {
  run: Run;
  /** The last attempt of each trial. */
  trials: Trial[];
  /** The result folder that holds each trial's files, by id. No verdict depends on them. */
  homes?: { get(id: string): string | undefined };
  /** The tool that made them, if that was not liftbench. */
  origin?: string;
}
