import type { Trial } from "../results/trial.js";
import type { Log } from "../system/log.js";

/** Receives the progress of a run. */
export interface Observer extends Log {
  /** A model's trials are about to start. */
  running(what: string): void;
  begin(counts: { planned: number; done: number }): void;
  trial(trial: Trial, willRetry: boolean): void;
  /** Some arms stopped early, so that many trials need not run. */
  stopped(repeats: number, spared: number): void;
  /** A block of so many trials was disturbed, and is invalid. */
  contaminated(trials: number, cause: string, willRerun: boolean): void;
  end(): void;
}
