import { sum } from "../../src/stats/summary.js";
import type { Compared, Comparison } from "../../src/verdict/comparison.js";
import { buildReport } from "../../src/verdict/report.js";
import { type Scenario, simulateRun } from "./run.js";

export interface Figures {
  /** The share of runs whose first comparison passes this test. */
  share(test: (comparison: Comparison) => boolean): number;
  /** Reports with a finding in any comparison or leaderboard. */
  anyFinding: number;
  /** The lower, of pass rate and tokens, share of intervals that hold the true change. */
  coverage: number;
  cost: number;
}

const holds = ({ low, high }: Compared, truth: number): boolean =>
  (low ?? -1) <= truth + 1e-9 && truth - 1e-9 <= (high ?? Number.POSITIVE_INFINITY);

/** How the real scheduler and verdict code fare over many seeded runs. */
export function measureScenario(scenario: Scenario, runs: number): Figures {
  const outcomes = Array.from({ length: runs }, (_, seed) => {
    const { results, truth, cost } = simulateRun(scenario, seed);
    const { comparisons, leaderboards } = buildReport(results);
    const hasFinding =
      comparisons.some(
        ({ passRate, spend }) => passRate.finding !== "unclear" || spend.finding !== "unclear",
      ) || leaderboards.some(({ rows }) => rows.some(({ beats }) => beats.length > 0));
    return { first: comparisons[0] as Comparison, hasFinding, truth, cost };
  });
  const shareOf = (test: (outcome: (typeof outcomes)[number]) => boolean): number =>
    outcomes.filter(test).length / runs;
  return {
    share: (test) => shareOf(({ first }) => test(first)),
    anyFinding: shareOf(({ hasFinding }) => hasFinding),
    coverage: Math.min(
      shareOf(({ first, truth }) => holds(first.passRate, truth.passRate)),
      shareOf(({ first, truth }) => holds(first.spend, truth.tokens)),
    ),
    cost: sum(outcomes.map(({ cost }) => cost)) / runs,
  };
}
