import type { Run } from "./run.js";
import type { Trial } from "./trial.js";

/** All that a report is computed from. */
export interface Results {
  run: Run;
  /** The last attempt of each trial. */
  trials: Trial[];
}
