/** Measures a trial's time. It pauses while a request waits to be retried, which is not the agent's fault. */
export class Clock {
  private spentMs = 0;
  private runningSince: number | undefined;
  private pauses = 0;
  private started = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly limitMs: number,
    private readonly onLimit: () => void,
  ) {}

  get elapsedMs(): number {
    return this.spentMs + (this.runningSince === undefined ? 0 : performance.now() - this.runningSince);
  }

  get remainingMs(): number {
    return this.limitMs - this.elapsedMs;
  }

  /** Counts time that the trial did not have to wait. */
  skip(ms: number): void {
    this.spentMs += ms;
    this.update();
  }

  start(): void {
    this.started = true;
    this.update();
  }

  /** Stops now, or as of an earlier reading. */
  stop(atMs?: number): void {
    const wasStarted = this.started;
    this.started = false;
    this.update();
    if (wasStarted) this.spentMs = atMs ?? this.spentMs;
  }

  async pausedFor(wait: Promise<unknown>): Promise<void> {
    this.pauses++;
    this.update();
    try {
      await wait;
    } finally {
      this.pauses--;
      this.update();
    }
  }

  private update(): void {
    this.spentMs = this.elapsedMs;
    clearTimeout(this.timer);
    const running = this.started && this.pauses === 0;
    this.runningSince = running ? performance.now() : undefined;
    if (running) this.timer = setTimeout(this.onLimit, Math.max(0, this.limitMs - this.spentMs));
  }
}
