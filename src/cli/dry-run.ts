import type { Model } from "../bench/bench.js";
import { isTriggerTest } from "../bench/triggers.js";
import { COPIES_ADVICE, whyCopies } from "../check/copies.js";
import { type DocNode, tableOf } from "../report/blocks.js";
import { drawForTerminal } from "../report/terminal.js";
import { CURRENT_METHOD } from "../results/run.js";
import type { Plan } from "../run/plan.js";
import { countTrials } from "../run/scheduler.js";
import { ASSUMED_NOISE } from "../stats/ratios.js";
import { listed, plural } from "../system/text.js";
import { type Look, looksOf } from "../verdict/alpha-spending.js";
import { POWER } from "../verdict/conditional-power.js";
import { detectableEffects } from "../verdict/power.js";
import { hundredths, percent } from "../verdict/text/format.js";

const BLOCKS_SHOWN = 50;

export function describePlan(plan: Plan): string {
  const { models, arms, tasks, repeats, shard, blocks } = plan;
  const factors = [
    plural(models.length, "model"),
    plural(arms.length, "arm"),
    plural(tasks.length, "task"),
    plural(repeats, "repeat"),
  ].join(" × ");
  const size = `${plural(countTrials(blocks), "trial")} in ${plural(blocks.length, "block")}`;
  const more = blocks.length - BLOCKS_SHOWN;
  return drawForTerminal([
    tableOf(blocks.slice(0, BLOCKS_SHOWN), [
      { title: "model", align: "left", cell: (block) => block.model.name },
      { title: "task", align: "left", cell: (block) => block.task.id },
      { title: "repeat", cell: (block) => String(block.repeat) },
      {
        title: "arms, in order",
        align: "left",
        cell: (block) => block.arms.map((arm) => arm.name).join(", "),
      },
    ]),
    ...(more > 0 ? [{ kind: "code", text: `and ${plural(more, "more block")}` } as const] : []),
    {
      kind: "paragraph",
      text: `${size}: ${shard ? `shard ${shard.index}/${shard.count} of ` : ""}${factors}.`,
    },
    { kind: "paragraph", text: describePower(plan) },
    ...models.flatMap((model) => describeCopies(model, plan)),
  ]);
}

function describeCopies(model: Model, plan: Plan): DocNode[] {
  const why = whyCopies(model, plan);
  if (!why) return [];
  const power =
    plan.arms.length > 1 ? ` It then counts as one repeat. ${describePower({ ...plan, repeats: 1 })}` : "";
  return [{ kind: "paragraph", lead: `Warning for ${model.name}:`, text: `${why} ${COPIES_ADVICE}${power}` }];
}

function describePower({ bench, models, arms, tasks, repeats, rules }: Plan): string {
  const comparisons = models.length * (arms.length - 1);
  if (comparisons === 0) return "With one arm there are figures, and no comparison.";
  if (!arms.includes(bench.baseline))
    return `Without the baseline, ${bench.baseline.name}, there is no comparison.`;
  const compared = tasks.filter((task) => !isTriggerTest(task) || arms.some(({ ref }) => ref));
  if (compared.length === 0)
    return "Trigger tests give figures for each arm, and a comparison only with a base.";
  const whole = bench.models.length * (bench.arms.length - 1);
  const looks = looksOf(repeats, rules.stop, rules.stop === "early" ? whole : comparisons, CURRENT_METHOD);
  const { passRate, spend } = detectableEffects(compared.length, repeats, (looks.at(-1) as Look).critical);
  const early = looks.slice(0, -1).map((look) => String(look.repeats));
  return [
    passRate === null
      ? "That is too few to detect any change in pass rate: add tasks, or repeats that differ."
      : `The smallest change in pass rate that it can detect, ${percent(POWER)} of the time, is about ${hundredths(passRate)} points.`,
    spend !== null &&
      `In spend it is about ${percent(spend)}, if trials of a task vary by ${percent(ASSUMED_NOISE)}.`,
    early.length > 0 && `It may stop early, after repeat ${listed(early, "or")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
