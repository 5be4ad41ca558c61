import { present, unique } from "../system/collections.js";
import { listedBriefly, plural } from "../system/text.js";
import type { Report } from "../verdict/report.js";
import { hundredths, percent } from "../verdict/text/format.js";
import type { Triggering, TriggerRate } from "../verdict/triggers.js";
import { type DocNode, tableOf } from "./blocks.js";

/** Whether each skill is loaded when it should be. */
export function triggerBlocks({ triggers }: Report): DocNode[] {
  if (triggers.length === 0) return [];
  const hasModels = unique(triggers.map(({ model }) => model)).length > 1;
  const items = triggers.flatMap((row) => remarksOn(row, hasModels));
  return [
    { kind: "heading", text: "Trigger tests" },
    tableOf(triggers, [
      { title: "model", align: "left", cell: ({ model }) => (hasModels ? model : undefined) },
      { title: "arm", align: "left", cell: ({ arm }) => arm },
      { title: "skill", align: "left", cell: ({ skill }) => skill },
      { title: "recall (95% interval)", align: "left", cell: ({ recall }) => describeRate(recall) },
      { title: "false triggers", align: "left", cell: ({ falseTriggers }) => describeRate(falseTriggers) },
    ]),
    ...(items.length > 0 ? [{ kind: "list", items } as const] : []),
  ];
}

function describeRate(rate: TriggerRate | null): string | undefined {
  if (!rate) return undefined;
  return `${percent(rate.rate)} of ${plural(rate.prompts, "prompt")} (${hundredths(rate.low)} to ${hundredths(rate.high)})`;
}

function remarksOn(row: Triggering, hasModels: boolean): string[] {
  const { arm, model, skill, missed, takenBy, falselyTriggered, lost } = row;
  const where = `In ${arm}${hasModels ? ` on ${model}` : ""}`;
  const takers = takenBy.map((other) => `${other.skill} (${plural(other.trials, "trial")})`);
  return present([
    missed.length > 0 && `${where}, ${skill} missed ${listedBriefly(missed)}.`,
    takers.length > 0 && `${where}, the agent loaded ${listedBriefly(takers)} in place of ${skill}.`,
    falselyTriggered.length > 0 &&
      `${where}, ${skill} was loaded needlessly for ${listedBriefly(falselyTriggered)}.`,
    lost > 0 &&
      `${where}, the figures of ${skill} lack at least ${plural(lost, "trial")} that ended without an answer or did not run.`,
  ]);
}
