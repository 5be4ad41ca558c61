import { groupBy } from "../system/collections.js";
import { listed, plural } from "../system/text.js";
import type { Comparison } from "./comparison.js";
import type { Verdict } from "./decision-rules.js";

/** One arm's verdict over all models. */
export interface ArmVerdict {
  arm: string;
  baseline: string;
  judged: boolean;
  verdict: Verdict;
  summary: string;
}

const WORST_FIRST: Verdict[] = ["INVALID", "SKIP", "INCONCLUSIVE", "SITUATIONAL", "ADOPT"];
const SETTLED_FIRST: Verdict[] = ["ADOPT", "SITUATIONAL", "SKIP", "INCONCLUSIVE", "INVALID"];

export function armVerdicts(comparisons: Comparison[]): ArmVerdict[] {
  const groups = groupBy(comparisons, ({ arm, baseline, judged }) => JSON.stringify([arm, baseline, judged]));
  return [...groups.values()].flatMap((group) =>
    group
      .slice(0, 1)
      .map(({ arm, baseline, judged, verdict, summary }) =>
        group.length === 1
          ? { arm, baseline, judged, verdict, summary }
          : { arm, baseline, judged, ...acrossModels(group) },
      ),
  );
}

function acrossModels(comparisons: Comparison[]): Pick<ArmVerdict, "verdict" | "summary"> {
  const verdicts = SETTLED_FIRST.filter((verdict) => comparisons.some((c) => c.verdict === verdict));
  const where = verdicts.flatMap((verdict) =>
    [
      ...groupBy(
        comparisons.filter((c) => c.verdict === verdict),
        (c) => c.ground,
      ),
    ].map(([ground, same]) => {
      const models = listed(same.map(({ model }) => model));
      return verdicts.length > 1 ? `${verdict} on ${models} (${ground})` : `${ground} on ${models}`;
    }),
  );
  const tasks = plural(Math.max(...comparisons.map((comparison) => comparison.tasks)), "task");
  const unused = comparisons.every(({ used }) => used.of > 0 && used.count === 0);
  const summary = `${unused ? "the change was never used; " : ""}${where.join("; ")}, over ${tasks}`;
  return { verdict: combine(verdicts), summary };
}

function combine(verdicts: Verdict[]): Verdict {
  if (verdicts.includes("INVALID")) return "INVALID";
  if (verdicts.includes("SITUATIONAL") || (verdicts.includes("ADOPT") && verdicts.includes("SKIP")))
    return "SITUATIONAL";
  return verdicts.includes("INCONCLUSIVE") ? "INCONCLUSIVE" : (verdicts[0] ?? "INCONCLUSIVE");
}

/** Judged verdicts come last, so that the first is a deterministic one wherever there is any. */
export function worstFirst(verdicts: ArmVerdict[]): ArmVerdict[] {
  return verdicts.toSorted(
    (a, b) =>
      Number(a.judged) - Number(b.judged) || WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict),
  );
}
