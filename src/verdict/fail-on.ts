import { UsageError } from "../system/errors.js";
import { suggest } from "../system/nearest.js";
import { MAX_LOST_SHARE } from "./hypothesis-tests.js";
import type { Report } from "./report.js";

const CONDITIONS = {
  worse: ({ comparisons }) => comparisons.some(({ passRate }) => passRate.finding === "worse"),
  "not-adopt": ({ verdict }) => verdict !== "ADOPT",
  inconclusive: ({ comparisons }) =>
    comparisons.length === 0 || comparisons.some(({ verdict }) => verdict === "INCONCLUSIVE"),
} satisfies Record<string, (report: Report) => boolean>;

export type Condition = keyof typeof CONDITIONS;

export function parseFailOn(text = ""): Condition[] {
  const names = Object.keys(CONDITIONS);
  const words = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((word) => word && word !== "none");
  const unknown = words.find((word) => !names.includes(word));
  if (unknown) throw new UsageError(`fail-on has no condition "${unknown}". ${suggest(unknown, names)}`);
  return words as Condition[];
}

/** Why a report should fail a build, with the exit code for it, if it should. */
export function failureOf(
  report: Report,
  failOn: Condition[],
): { exitCode: 1 | 3; reason: string } | undefined {
  if (report.verdict === "INVALID") return { exitCode: 3, reason: "The verdict is INVALID." };
  const isBroken = report.cells.some((cell) => cell.errors + cell.invalid > MAX_LOST_SHARE * cell.trials);
  if (report.comparisons.length === 0 && isBroken)
    return { exitCode: 3, reason: "Over 20% of the trials were lost." };
  const deciding = report.comparisons.filter(({ judged }) => judged === report.verdicts[0]?.judged);
  const met = failOn.find((condition) => CONDITIONS[condition]({ ...report, comparisons: deciding }));
  return met && { exitCode: 1, reason: `The fail-on condition "${met}" is met.` };
}
