import { isGraded, type Trial } from "./trial.js";

/** The attempts that one file of trials holds. */
export class Attempts {
  /** The last attempt of each trial, by id. */
  readonly latest = new Map<string, Trial>();
  private readonly replaced = new Map<string, Trial>();

  /** The attempts that were lost, and made again. */
  get retried(): Trial[] {
    return [...this.replaced.values()].filter((trial) => !isGraded(trial));
  }

  add(trial: Trial): void {
    const last = this.latest.get(trial.id) ?? trial;
    const [earlier, later] = last.attempt > trial.attempt ? [trial, last] : [last, trial];
    this.latest.set(trial.id, later);
    if (earlier.attempt < later.attempt) this.replaced.set(keyOf(earlier), earlier);
  }

  /** Whether this very attempt is here already, with another grade. */
  contradicts(trial: Trial): boolean {
    const last = this.latest.get(trial.id);
    const known = last?.attempt === trial.attempt ? last : this.replaced.get(keyOf(trial));
    return (
      known !== undefined && [known, trial].every(isGraded) && JSON.stringify(known) !== JSON.stringify(trial)
    );
  }
}

function keyOf({ id, attempt }: Trial): string {
  return `${attempt} ${id}`;
}
