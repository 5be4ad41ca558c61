import { askedModel, isGraded } from "../results/trial.js";
import { wilsonInterval } from "../stats/proportions.js";
import { mean, sum } from "../stats/summary.js";
import { groupBy, unique } from "../system/collections.js";
import { sampleAtStop } from "./comparison.js";
import { effectiveSize, resized } from "./copies.js";
import { assess } from "./hypothesis-tests.js";
import { knownValues, METRICS } from "./metrics.js";
import { tallyOf } from "./sample.js";
import type { Study } from "./study.js";

/** The pairs to test grow as the square of the arms, and the evidence that each needs grows with them. */
const MAX_ARMS = 30;

export interface Standing {
  arm: string;
  passed: number;
  n: number;
  /** The 95% interval of its pass rate. */
  low: number;
  high: number;
  meanTokens: number | null;
  totalTokens: number | null;
  /** The mean share of the oracle's API names that its context held. */
  coverage: number | null;
  /** The arms that it is shown to pass more than. Any other order may be chance. */
  beats: string[];
}

export interface Leaderboard {
  model: string;
  /** The models that its arms asked. */
  models: string[];
  judged: boolean;
  /** Set when the tokens are those of a context, and not a model's bill. */
  tokenizer: string | null;
  rows: Standing[];
}

/** Ranks three or more arms by pass rate. Every pair is tested, at a level shared among all the pairs. */
export function leaderboardOf(
  study: Study,
  model: string,
  judged: boolean,
  arms: string[],
  tasks: string[],
): Leaderboard | undefined {
  const entrants = arms
    .map((arm) => ({
      arm,
      trials: tasks.flatMap((task) => study.trialsOf(model, arm, task)).filter(isGraded),
    }))
    .filter(({ trials }) => trials.length > 0);
  if (entrants.length < 3 || entrants.length > MAX_ARMS) return undefined;
  const contexts = entrants.flatMap(({ trials }) =>
    trials.map((trial) => (trial.agent?.name ?? "oneshot") === "oneshot" && trial.context),
  );
  const tokenizer = contexts.every(Boolean) ? (contexts[0] || undefined)?.tokenizer : undefined;
  const beats = (arm: string, baseline: string): boolean => {
    const { sample, look } = sampleAtStop(
      study,
      { model, arm, baseline, judged },
      new Set(tasks),
      study.armCount / 2,
    );
    return assess(sample, look.critical, study.rules).passRate?.reading.finding === "better";
  };
  const ranked = entrants
    .map(({ arm, trials }) => {
      const tally = tallyOf(trials);
      const n = sum([...groupBy(trials, ({ task }) => task).values()].map(effectiveSize));
      const interval = wilsonInterval(resized(tally, n));
      const tokens = knownValues(trials, (trial) =>
        tokenizer ? (trial.context?.tokens ?? null) : METRICS.tokens(trial),
      );
      const coverage = mean(knownValues(trials, (trial) => trial.context?.coverage ?? null));
      const totalTokens = tokens.length === trials.length ? sum(tokens) : null;
      return { arm, ...tally, ...interval, meanTokens: mean(tokens), totalTokens, coverage };
    })
    .sort((a, b) => b.passed / b.n - a.passed / a.n || (a.meanTokens ?? 0) - (b.meanTokens ?? 0));
  const rows = ranked.map((row, rank) => ({
    ...row,
    beats: ranked
      .slice(rank + 1)
      .map(({ arm }) => arm)
      .filter((lower) => beats(row.arm, lower)),
  }));
  const models = unique(entrants.flatMap(({ trials }) => trials.map(askedModel)));
  return { model, models, judged, tokenizer: tokenizer ?? null, rows };
}
