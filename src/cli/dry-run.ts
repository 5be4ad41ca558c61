import { tableOf } from "../report/blocks.js";
import { drawForTerminal } from "../report/terminal.js";
import type { Plan } from "../run/plan.js";
import { plural } from "../system/text.js";

const BLOCKS_SHOWN = 50;

export function describePlan({ models, arms, tasks, repeats, shard, blocks }: Plan): string {
  const factors = [
    plural(models.length, "model"),
    plural(arms.length, "arm"),
    plural(tasks.length, "task"),
    plural(repeats, "repeat"),
  ].join(" × ");
  const size = `${plural(blocks.length * arms.length, "trial")} in ${plural(blocks.length, "block")}`;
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
  ]);
}
