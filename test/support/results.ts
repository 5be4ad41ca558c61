import { expect } from "vitest";
import { simulate } from "../../benchmarks/world.js";
import { inferRun } from "../../src/results/infer.js";
import type { Results } from "../../src/results/results.js";
import { DEFAULT_RULES, type Rules } from "../../src/results/run.js";
import { type Trial, trialId } from "../../src/results/trial.js";
import { buildReport } from "../../src/verdict/report.js";

const OUTCOMES = { P: "pass", f: "fail", e: "error", i: "invalid" } as const;
const [sample] = simulate({ tasks: 1, repeats: 1 }, 0).results.trials as [Trial];

export interface Side {
  /** A word for each task and a letter for each repeat: Pass, fail, error, invalid, or - for never run. */
  outcomes: string;
  tokens?: number;
  change?: (trial: Trial) => Partial<Trial>;
}

export const tasks = (count: number, word: string) => Array(count).fill(word).join(" ");

export function trialsOf(model: string, arm: string, { outcomes, tokens = 1000, change }: Side): Trial[] {
  return outcomes.split(" ").flatMap((word, task) =>
    [...word].flatMap((letter, index) => {
      if (letter === "-") return [];
      const key = { model, arm, task: `t${task}`, repeat: index + 1 };
      const wobble = 1 + ((task + index + arm.length) % 3) / 100;
      const usage = { ...sample.usage, input: Math.round(tokens * wobble) };
      const outcome = OUTCOMES[letter as keyof typeof OUTCOMES];
      const trial = { ...sample, ...key, id: trialId(key), outcome, usage, simulated: false };
      return [{ ...trial, ...change?.(trial) }];
    }),
  );
}

export function resultsOf(trials: Trial[], rules: Partial<Rules> = {}): Results {
  const run = inferRun("test", trials);
  return {
    trials,
    run: { ...run, plans: run.plans.map((plan) => ({ ...plan, rules: { ...DEFAULT_RULES, ...rules } })) },
  };
}

export const pairOf = (baseline: Side, arm: Side) => [
  ...trialsOf("m", "baseline", baseline),
  ...trialsOf("m", "docs", arm),
];

export const comparisonOf = (baseline: Side, arm: Side, rules?: Partial<Rules>) =>
  buildReport(resultsOf(pairOf(baseline, arm), rules)).comparisons[0] ?? expect.fail();
