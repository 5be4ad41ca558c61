import { isRecorded, type Trial, tokensOf } from "../results/trial.js";
import { formatDuration } from "../system/duration.js";
import { oneLine, plural } from "../system/text.js";
import type { Observer } from "./observer.js";

/** A run's progress as plain lines, one for each trial. */
export class LineProgress implements Observer {
  protected planned = 0;
  protected done = 0;

  constructor(protected readonly print: (line: string) => void) {}

  doing(step: string): void {
    this.print(step);
  }

  running(what: string): void {
    this.print(what);
  }

  warn(message: string): void {
    this.print(`Warning: ${message}`);
  }

  begin({ planned, done }: { planned: number; done: number }): void {
    this.planned = planned;
    this.done = done;
    if (done > 0) this.print(`Resuming: ${planned - done} of ${plural(planned, "trial")} are left.`);
  }

  trial(trial: Trial, willRetry: boolean): void {
    if (!willRetry) this.done++;
    this.show(trial, `[${this.done}/${this.planned}] ${describe(trial)}${willRetry ? " (retrying)" : ""}`);
  }

  stopped(repeats: number, spared: number): void {
    this.planned -= spared;
    this.print(`Stopping early after ${plural(repeats, "repeat")} spares ${plural(spared, "trial")}.`);
  }

  contaminated(trials: number, cause: string, willRerun: boolean): void {
    if (willRerun) this.done -= trials;
    this.warn(`${cause} The block is invalid${willRerun ? ", and runs again" : ""}.`);
  }

  end(): void {}

  protected show(_trial: Trial, line: string): void {
    this.print(line);
  }
}

function describe(trial: Trial): string {
  const { outcome, model, simulated, arm, task, repeat, wallMs, usage, shared, reason } = trial;
  const tokens = tokensOf({ usage }) ?? "unknown";
  const label = simulated && !model.includes("simulated") ? `${model} (simulated)` : model;
  const time = shared
    ? `${shared.requests} of ${usage.requests} replies ${shared.recorded > 0 ? "recorded or shared" : "shared"}`
    : formatDuration(wallMs ?? 0);
  const figures = `${isRecorded(trial) ? "recorded" : time}, ${tokens} tokens`;
  return oneLine(`${outcome} ${label} ${arm} ${task} #${repeat} (${figures}) ${oneLine(reason ?? "", 200)}`);
}
