import type { BudgetLimits } from "../bench/bench.js";
import { askedBy, askedModel, type Trial } from "../results/trial.js";
import { formatDuration } from "../system/duration.js";
import { InfrastructureError } from "../system/errors.js";
import type { Log } from "../system/log.js";
import { plural } from "../system/text.js";

/** What one command may spend, lost and retried trials included. Shards share the cost and tokens equally. */
export class Budget {
  /** Set once the budget has kept a block from running. */
  stoppedAt: string | undefined;
  private readonly spent = { cost: 0, tokens: 0 };
  private readonly uncountedJudges = new Set<string>();
  private startMs: number | undefined;

  constructor(
    private readonly limits: BudgetLimits,
    private readonly shards: number,
    private readonly log: Log,
  ) {}

  /** Asked before each block. The time starts with the first. */
  allowsMore(): boolean {
    const { cost, tokens, timeMs } = this.limits;
    if (cost && this.spent.cost >= cost / this.shards) this.stoppedAt = `$${cost}`;
    if (tokens && this.spent.tokens >= tokens / this.shards) this.stoppedAt = plural(tokens, "token");
    if (timeMs && this.startMs !== undefined && performance.now() - this.startMs >= timeMs)
      this.stoppedAt = formatDuration(timeMs);
    return this.stoppedAt === undefined;
  }

  begin(): void {
    this.startMs ??= performance.now();
  }

  /** Shared replies are free. Judges are paid from the same budget. */
  charge(trial: Trial): void {
    const { gates, votes } = trial;
    const { tokens, costUsd } = askedBy(trial);
    for (const spender of [{ costUsd, tokens }, ...votes]) {
      this.spent.cost += spender.costUsd ?? 0;
      this.spent.tokens += spender.tokens ?? 0;
    }
    for (const vote of votes) {
      const isUncounted =
        (this.limits.cost && vote.costUsd === null) || (this.limits.tokens && vote.tokens === null);
      if (!isUncounted || this.uncountedJudges.has(vote.judge)) continue;
      this.uncountedJudges.add(vote.judge);
      this.log.warn(
        `The budget leaves out the judge "${vote.judge}", which has no "price" or reports no usage.`,
      );
    }
    // A budget that cannot be counted would never stop anything.
    const unknown =
      (this.limits.cost && costUsd === null && "cost") || (this.limits.tokens && tokens === null && "tokens");
    if (!unknown || gates.length === 0) return;
    const cure = unknown === "cost" ? 'Give the model a "price"' : "Use a server that reports usage";
    throw new InfrastructureError(
      `The budget is in ${unknown}, which "${askedModel(trial)}" does not report. ${cure}, or set a budget in time.`,
      { fatal: true },
    );
  }
}
