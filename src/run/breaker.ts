import type { Arm } from "../bench/bench.js";
import { InfrastructureError } from "../system/errors.js";

/** An arm that has never worked is given up sooner than one that has. */
const MAX_CONSECUTIVE_ERRORS = { untried: 3, proven: 8 };
const MAX_CONTAMINATED_BLOCKS = 3;

/** Throws once more trials on a model could only collect errors. */
export class CircuitBreaker {
  private readonly consecutiveErrors = new Map<Arm, number>();
  private readonly proven = new Set<Arm>();
  private contaminatedBlocks = 0;

  /** Takes a trial's last attempt. */
  recordTrial(arm: Arm, error: InfrastructureError | undefined): void {
    const count = error ? (this.consecutiveErrors.get(arm) ?? 0) + 1 : 0;
    this.consecutiveErrors.set(arm, count);
    if (!error) this.proven.add(arm);
    else if (count >= MAX_CONSECUTIVE_ERRORS[this.proven.has(arm) ? "proven" : "untried"])
      throw new InfrastructureError(
        `${count} trials of "${arm.name}" in a row ended in an error. The last: ${error.message}`,
      );
  }

  /** Takes a block's last run. */
  recordBlock(contamination: string | undefined): void {
    this.contaminatedBlocks = contamination ? this.contaminatedBlocks + 1 : 0;
    if (this.contaminatedBlocks < MAX_CONTAMINATED_BLOCKS) return;
    throw new InfrastructureError(
      `The machine has not been clean for ${MAX_CONTAMINATED_BLOCKS} blocks. ${contamination} Clear it, then resume.`,
    );
  }
}
