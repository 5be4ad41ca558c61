import { isGraded, type Trial } from "../results/trial.js";
import { LineProgress } from "../run/progress.js";
import { formatDuration } from "../system/duration.js";
import { oneLine } from "../system/text.js";
import { printStatus } from "./console.js";

const CLEAR_LINE = "\r\u001b[K";
const BAR_WIDTH = 20;

/** One line that redraws itself. Only warnings and lost trials stay on the screen. */
class LiveProgress extends LineProgress {
  private readonly timer = setInterval(() => this.draw(), 500).unref();
  private readonly counts = { pass: 0, fail: 0, error: 0, invalid: 0 };
  private step = "";
  /** When the trials began, and how many were done by then. Setup and warm-up would skew the time left. */
  private start = { ms: 0, done: 0 };
  private lastTrialMs = 0;

  constructor() {
    super((line) => {
      process.stderr.write(CLEAR_LINE);
      printStatus(line);
    });
  }

  override doing(step: string): void {
    this.step = step;
    this.draw();
  }

  override running(what: string): void {
    this.start = { ms: performance.now(), done: this.done };
    this.doing(what);
  }

  override end(): void {
    clearInterval(this.timer);
    process.stderr.write(CLEAR_LINE);
  }

  protected override show(trial: Trial, line: string): void {
    this.counts[trial.outcome]++;
    this.lastTrialMs = performance.now();
    if (!isGraded(trial)) this.print(line);
    this.draw();
  }

  private draw(): void {
    const filled = Math.floor((BAR_WIDTH * this.done) / Math.max(1, this.planned));
    const bar = "█".repeat(filled).padEnd(BAR_WIDTH, "░");
    const counts = Object.entries(this.counts).flatMap(([outcome, count]) =>
      count ? `${count} ${outcome}` : [],
    );
    const parts = [`${bar} ${this.done}/${this.planned}`, this.timeLeft(), counts.join(", "), this.step];
    process.stderr.write(
      CLEAR_LINE + oneLine(parts.filter(Boolean).join(" · "), (process.stderr.columns || 80) - 1),
    );
  }

  private timeLeft(): string {
    const finished = this.done - this.start.done;
    if (this.start.ms === 0 || finished === 0) return "";
    const paceMs = (this.lastTrialMs - this.start.ms) / finished;
    const leftMs =
      paceMs * (this.planned - this.done) - Math.min(paceMs, performance.now() - this.lastTrialMs);
    return `about ${formatDuration(Math.max(1, Math.round(leftMs / 1000)) * 1000)} left`;
  }
}

export function newProgress(): LineProgress {
  const isLive = process.stderr.isTTY && process.env.TERM !== "dumb" && !process.env.CI;
  return isLive ? new LiveProgress() : new LineProgress(printStatus);
}
