import { groupBy } from "../system/collections.js";
import { listed, plural } from "../system/text.js";
import type { Comparison } from "./comparison.js";
import type { Effect, Verdict } from "./decision-rules.js";
import { headlineFor } from "./text/headline.js";
import { unfairCaveat } from "./text/summary.js";

/** One arm's verdict over all models. */
export interface ArmVerdict {
  arm: string;
  baseline: string;
  judged: boolean;
  verdict: Verdict;
  effect: Effect | null;
  headline: string;
  summary: string;
}

const WORST_FIRST: Verdict[] = ["INVALID", "SKIP", "INCONCLUSIVE", "SITUATIONAL", "ADOPT"];
const WORST_EFFECT_FIRST: (Effect | null)[] = [null, "worse", "unclear", "better", "no change"];
const SETTLED_FIRST: Verdict[] = ["ADOPT", "SITUATIONAL", "SKIP", "INCONCLUSIVE", "INVALID"];

export function armVerdicts(comparisons: Comparison[]): ArmVerdict[] {
  const groups = groupBy(comparisons, ({ arm, baseline, judged }) => JSON.stringify([arm, baseline, judged]));
  return [...groups.values()].map((group) => {
    const { arm, baseline, judged, verdict, effect, headline, summary } = group[0] as Comparison;
    const overall = group.length === 1 ? { verdict, effect, headline, summary } : acrossModels(group);
    return { arm, baseline, judged, ...overall };
  });
}

function acrossModels(comparisons: Comparison[]): Omit<ArmVerdict, "arm" | "baseline" | "judged"> {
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
  const unfair = comparisons.map(unfairCaveat).find(Boolean);
  const summary = `${unused ? "the change was never used; " : ""}${where.join("; ")}, over ${tasks}${unfair ? `; but ${unfair}` : ""}`;
  const verdict = combine(verdicts);
  const effect = WORST_EFFECT_FIRST.find((one) => comparisons.some((c) => c.effect === one)) ?? null;
  return { verdict, effect, headline: overallHeadline(comparisons, verdict, effect), summary };
}

/** The headline of the models that decide the overall verdict. */
function overallHeadline(comparisons: Comparison[], verdict: Verdict, effect: Effect | null): string {
  const deciding = comparisons.filter((c) => (effect ? c.effect === effect : c.verdict === verdict));
  const [first, ...rest] = deciding;
  const isLikeFirst = ({ ground, carriedBy }: Comparison): boolean =>
    ground === first?.ground && carriedBy === first.carriedBy;
  if (first) return headlineFor([first, ...rest.filter(isLikeFirst)]);
  const where = (one: Verdict): string =>
    listed(comparisons.flatMap((c) => (c.verdict === one ? [c.model] : [])));
  return `Use ${comparisons[0]?.arm} with ${where("ADOPT")}, but not with ${where("SKIP")}.`;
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
