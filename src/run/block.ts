import type { Arm } from "../bench/bench.js";
import { Unreachable } from "../meter/upstream-errors.js";
import type { Store } from "../results/store.js";
import { isGraded, type Trial, trialId } from "../results/trial.js";
import { InfrastructureError } from "../system/errors.js";
import type { TrialResult } from "../trial/run-trial.js";
import type { Budget } from "./budget.js";
import type { Observer } from "./observer.js";
import { type Block, keyOf } from "./plan.js";

const CLEAN_RERUNS = 2;
/** How many trials of one arm may be lost in a row: few if it has never worked, more once it has. */
const PATIENCE = { untried: 3, proven: 8 };
const SPOILED_IN_A_ROW = 3;

export interface Means {
  store: Store;
  observer: Observer;
  budget: Budget;
  retries: number;
  runTrial(block: Block, arm: Arm, attempt: number): Promise<TrialResult>;
  /** Called after an error. True if the model's server had gone down and is now back. */
  recover(): Promise<boolean>;
}

/** Runs the blocks of one model, and throws once more of them could only collect errors. */
export class BlockRunner {
  private readonly lostInARow = new Map<Arm, number>();
  private readonly proven = new Set<Arm>();
  private spoiledInARow = 0;

  constructor(private readonly means: Means) {}

  async run(block: Block, isStopping: () => boolean): Promise<void> {
    for (let rerun = 0; ; rerun++) {
      const contamination = await this.runOnce(block, isStopping);
      this.spoiledInARow = contamination ? this.spoiledInARow : 0;
      if (!contamination || isStopping()) return;
      const willRerun = rerun < CLEAN_RERUNS;
      this.means.observer.contaminated(block.arms.length, contamination, willRerun);
      await this.means.recover();
      if (willRerun) continue;
      if (++this.spoiledInARow < SPOILED_IN_A_ROW) return;
      throw new InfrastructureError(
        `The machine has not been clean for ${SPOILED_IN_A_ROW} blocks. ${contamination} Clear it, then resume.`,
      );
    }
  }

  /** Whatever disturbed one trial of a block makes all of them invalid, those before it too. */
  private async runOnce(block: Block, isStopping: () => boolean): Promise<string | undefined> {
    const finished: Trial[] = [];
    let contamination: string | undefined;
    for (const arm of block.arms) {
      if (isStopping()) break;
      const attempt = await this.runWithRetries(block, arm);
      finished.push(attempt.trial);
      contamination ??= attempt.contamination;
      for (const trial of contamination ? finished.splice(0).filter(isGraded) : []) {
        this.means.store.add({
          ...trial,
          attempt: trial.attempt + 1,
          outcome: "invalid",
          reason: `Its block was disturbed. ${contamination}`,
        });
      }
    }
    return contamination;
  }

  private async runWithRetries(block: Block, arm: Arm): Promise<TrialResult> {
    const { store, observer, budget, retries } = this.means;
    for (let retry = 0; ; retry++) {
      const earlier = store.lastAttempt(trialId(keyOf(block, arm)))?.attempt ?? 0;
      const attempt = await this.means.runTrial(block, arm, earlier + 1);
      const { trial, files, error } = attempt;
      store.add(trial, files);
      const willRetry = error !== undefined && !error.fatal && retry < retries;
      observer.trial(trial, willRetry);
      budget.charge(trial);
      if (error?.fatal) throw error;
      const isBack = error !== undefined && (await this.means.recover());
      if (willRetry) continue;
      if (error instanceof Unreachable && !isBack) throw error;
      this.record(arm, error);
      return attempt;
    }
  }

  private record(arm: Arm, error: InfrastructureError | undefined): void {
    const lost = error ? (this.lostInARow.get(arm) ?? 0) + 1 : 0;
    this.lostInARow.set(arm, lost);
    if (!error) this.proven.add(arm);
    else if (lost >= (this.proven.has(arm) ? PATIENCE.proven : PATIENCE.untried)) {
      throw new InfrastructureError(
        `${lost} trials of "${arm.name}" in a row ended in an error. The last: ${error.message}`,
      );
    }
  }
}
