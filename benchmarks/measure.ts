import { buildReport } from "../src/verdict/report.js";
import { type Design, simulate } from "./world.js";

export interface Rates {
  /** Reports with any finding of better or worse. */
  anyFinding: number;
  /** The lowest, over the metrics, share of intervals that hold the true change. */
  coverage: number;
  passesBetter: number;
  spendsBetter: number;
  /** Comparisons with a verdict other than INCONCLUSIVE. */
  settled: number;
  trialsUsed: number;
}

/** How the real verdict code fares over many seeded runs of a design. */
export function measure(design: Design, runs: number): Rates {
  const { tasks, repeats, arms = 1, models = 1 } = design;
  const counts = { anyFinding: 0, passesBetter: 0, spendsBetter: 0, settled: 0, trials: 0 };
  const covered = { passRate: 0, tokens: 0, wallMs: 0, toolCalls: 0 };
  for (let seed = 0; seed < runs; seed++) {
    const { results, truth } = simulate(design, seed);
    const { comparisons } = buildReport(results);
    counts.trials += results.trials.length;
    if (comparisons.some((c) => c.passRate.finding !== "unclear" || c.spend.finding !== "unclear"))
      counts.anyFinding++;
    for (const { passRate, spend, metrics, verdict } of comparisons) {
      if (passRate.finding === "better") counts.passesBetter++;
      if (spend.finding === "better") counts.spendsBetter++;
      if (verdict !== "INCONCLUSIVE") counts.settled++;
      for (const key of Object.keys(covered) as (keyof typeof covered)[]) {
        const { low, high } = key === "passRate" ? passRate : metrics[key];
        if ((low ?? -1) <= truth[key] + 1e-9 && truth[key] - 1e-9 <= (high ?? Number.POSITIVE_INFINITY))
          covered[key]++;
      }
    }
  }
  const comparisons = runs * arms * models;
  return {
    anyFinding: counts.anyFinding / runs,
    coverage: Math.min(...Object.values(covered)) / comparisons,
    passesBetter: counts.passesBetter / comparisons,
    spendsBetter: counts.spendsBetter / comparisons,
    settled: counts.settled / comparisons,
    trialsUsed: counts.trials / (runs * models * (arms + 1) * tasks * repeats),
  };
}
