import type { Interval } from "../stats/estimate.js";
import { METHODS } from "./methods.js";
import type { StudyRules } from "./study.js";

export type Verdict = "ADOPT" | "SITUATIONAL" | "SKIP" | "INCONCLUSIVE" | "INVALID";
export type Finding = "better" | "worse" | "unclear";

/** What the data says about one deciding metric. */
export interface Reading extends Interval {
  change: number;
  finding: Finding;
  /** A change beyond either of these is ruled out by a one-sided test. */
  bounds: Interval;
}

export const VERDICTS = {
  "too many lost": "INVALID",
  "not run": "INCONCLUSIVE",
  "no fair task": "INCONCLUSIVE",
  "nothing passed": "INCONCLUSIVE",
  "passes less": "SKIP",
  "passes more, spends more": "SITUATIONAL",
  "gains on one task": "SITUATIONAL",
  "passes more": "ADOPT",
  "spends less": "ADOPT",
  "spends more": "SKIP",
  "no worse": "SITUATIONAL",
  "no effect": "SKIP",
  "no gain": "SKIP",
  "not settled": "INCONCLUSIVE",
} as const satisfies Record<string, Verdict>;

/** The row of the verdict table that holds. */
export type Ground = keyof typeof VERDICTS;

/** The grounds that rest on a gain being ruled out. */
export const NO_BETTER: Ground[] = ["no gain", "no effect", "spends more"];

/** What an edit did to an arm, as its comparison with another git ref shows. */
export type Effect = "better" | "worse" | "no change" | "unclear";

export const EFFECTS: Record<Ground, Effect | null> = {
  "too many lost": null,
  "not run": "unclear",
  "no fair task": "unclear",
  "nothing passed": "unclear",
  "passes less": "worse",
  "passes more, spends more": "better",
  "gains on one task": "better",
  "passes more": "better",
  "spends less": "better",
  "spends more": "worse",
  "no worse": "no change",
  "no effect": "no change",
  "no gain": "unclear",
  "not settled": "unclear",
};

/** The change in spend that "no gain" must rule out. */
export function spendLimit({ margins, method }: StudyRules): number {
  return METHODS[method].hasQuickNoGain
    ? Math.min(2 * margins.spend, (1 + margins.spend) / 2)
    : margins.spend;
}

/** The rows of the verdict table that compare two arms. Spend is undefined when it is not known. */
export function groundFor(
  passRate: Reading,
  spend: Reading | undefined,
  rules: StudyRules,
  comparesModels = false,
): Ground {
  const { margins } = rules;
  // Exactly 10% more must not come out as 9.999%.
  const matters = spend !== undefined && Math.abs(spend.change) >= margins.spend - 1e-12;
  const spendFinding = matters ? spend.finding : "unclear";
  const gainIsSmall = passRate.bounds.high < margins.passRate;
  if (passRate.finding === "worse") return "passes less";
  if (passRate.finding === "better")
    return spendFinding === "worse" ? "passes more, spends more" : "passes more";
  if (spendFinding === "better" && passRate.low > -margins.passRate) return "spends less";
  if (spendFinding === "worse" && gainIsSmall) return "spends more";
  // Of another model, people ask whether it is as good. That it is no better does not answer this.
  if (comparesModels) return passRate.low > -margins.passRate ? "no worse" : "not settled";
  const limit = spendLimit(rules);
  const mayBeCheaper = !spend || spend.bounds.low <= -limit || (matters && spend.change < 0);
  if (!gainIsSmall || mayBeCheaper) return "not settled";
  const mayHarm = passRate.bounds.low <= -margins.passRate || spend.bounds.high >= limit || matters;
  return mayHarm ? "no gain" : "no effect";
}
