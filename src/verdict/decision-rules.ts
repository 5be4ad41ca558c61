import type { Margins } from "../results/run.js";
import type { Interval } from "../stats/estimate.js";

export type Verdict = "ADOPT" | "SITUATIONAL" | "SKIP" | "INCONCLUSIVE" | "INVALID";
export type Finding = "better" | "worse" | "unclear";

/** What the data says about one deciding metric. */
export interface Reading extends Interval {
  change: number;
  finding: Finding;
}

export const VERDICTS = {
  "too many lost": "INVALID",
  "not run": "INCONCLUSIVE",
  "nothing passed": "INCONCLUSIVE",
  "passes less": "SKIP",
  "passes more, spends more": "SITUATIONAL",
  "passes more": "ADOPT",
  "spends less": "ADOPT",
  "spends more": "SKIP",
  "no effect": "SKIP",
  "no gain": "SKIP",
  "not settled": "INCONCLUSIVE",
} as const satisfies Record<string, Verdict>;

/** The row of the verdict table that holds. */
export type Ground = keyof typeof VERDICTS;

/** The rows of the verdict table that compare two arms. Spend is undefined when it is not known. */
export function groundFor(passRate: Reading, spend: Reading | undefined, margins: Margins): Ground {
  // Exactly 10% more must not come out as 9.999%.
  const matters = spend !== undefined && Math.abs(spend.change) >= margins.spend - 1e-12;
  const spendFinding = matters ? spend.finding : "unclear";
  const gainIsSmall = passRate.high < margins.passRate;
  if (passRate.finding === "worse") return "passes less";
  if (passRate.finding === "better")
    return spendFinding === "worse" ? "passes more, spends more" : "passes more";
  if (spendFinding === "better" && passRate.low > -margins.passRate) return "spends less";
  if (spendFinding === "worse" && gainIsSmall) return "spends more";
  if (gainIsSmall && spend && spend.low > -margins.spend) {
    const mayHarm = passRate.low <= -margins.passRate || spend.high >= margins.spend;
    return mayHarm ? "no gain" : "no effect";
  }
  return "not settled";
}
