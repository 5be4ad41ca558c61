import { unique } from "../../system/collections.js";
import { listed } from "../../system/text.js";
import type { Facts } from "../comparison.js";
import type { Effect, Ground } from "../decision-rules.js";
import { comparesModels } from "../sample.js";
import { FIGURES } from "./format.js";

interface Words {
  arm: string;
  models: string;
  /** Where the verdict holds. */
  reach: string;
  spend: string;
  task: string;
  /** The baseline's model, if the arm asks another. */
  rival: string;
  /** What would settle an open question. */
  next: string;
}

const OF_ARM: Record<Ground, (words: Words) => string> = {
  "too many lost": ({ arm, models }) => `Fix what lost the trials of ${arm} with ${models}, and run again.`,
  "not run": ({ arm, models }) => `Raise the budget, and run ${arm} with ${models} again.`,
  "no fair task": ({ arm, models }) =>
    `Add tasks that both versions can pass before you trust this edit of ${arm} with ${models}.`,
  "nothing passed": ({ arm, models }) =>
    `Find out why nothing passed before you decide on ${arm} with ${models}.`,
  "passes less": ({ arm, models, reach }) =>
    `Do not use ${arm} with ${models}, as it passes less often ${reach}.`,
  "passes more, spends more": ({ arm, models, reach, spend }) =>
    `Use ${arm} with ${models} if more passes ${reach} are worth the extra ${spend} per pass.`,
  "gains on one task": ({ arm, models, task }) =>
    `Use ${arm} with ${models} only for work like ${task}, the one task that carries its gain.`,
  "passes more": ({ arm, models, reach }) => `Use ${arm} with ${models}, as it passes more often ${reach}.`,
  "spends less": ({ arm, models, reach, spend, rival }) =>
    `Use ${arm} with ${models}, as it saves ${spend}${rival && ` and is no worse than ${rival}, within the margin,`} ${reach}.`,
  "spends more": ({ arm, models, reach, spend }) =>
    `Do not use ${arm} with ${models}, as it only adds ${spend} ${reach}.`,
  "no worse": ({ arm, models, reach, rival }) =>
    `Use ${arm} with ${models} if you prefer it, as it is no worse than ${rival} ${reach}, within the margin.`,
  "no effect": ({ arm, models, reach }) =>
    `Do not use ${arm} with ${models}, as it makes no real difference ${reach}.`,
  "no gain": ({ arm, models, reach }) =>
    `Do not use ${arm} with ${models}, as it brings no real gain ${reach}.`,
  "not settled": ({ arm, models, next }) => `${next} before you decide on ${arm} with ${models}.`,
};

const OF_EDIT: Record<Effect, (words: Words) => string> = {
  better: ({ arm, models, reach }) => `Keep this edit of ${arm}, as it does better with ${models} ${reach}.`,
  worse: ({ arm, models, reach }) => `Fix this edit of ${arm}, as it does worse with ${models} ${reach}.`,
  "no change": ({ arm, models, reach }) =>
    `You can keep this edit of ${arm}, as it shows no change with ${models} ${reach}.`,
  unclear: ({ arm, models, next }) => `${next} before you trust this edit of ${arm} with ${models}.`,
};

/** Says what to do about an arm, for some of its comparisons that have the same ground on different models. */
export function headlineFor(same: [Facts, ...Facts[]]): string {
  const [{ arm, ground, effect, spend, carriedBy }] = same;
  const words = {
    arm,
    models: listed(unique(same.map(({ model, models }) => models?.arm ?? model))),
    rival: listed(unique(same.flatMap((one) => (comparesModels(one) && one.models?.baseline) || []))),
    reach: same.every(({ beyond }) => beyond.holds) ? "beyond these tasks" : "on these tasks",
    spend: FIGURES[spend.metric].title,
    task: carriedBy ?? "",
    next: same.some(({ unrunPairs }) => unrunPairs > 0) ? "Resume the run" : "Add tasks",
  };
  if (!effect || ["nothing passed", "not run", "no fair task"].includes(ground)) return OF_ARM[ground](words);
  if (ground === "passes more, spends more") return OF_ARM[ground]({ ...words, arm: `this edit of ${arm}` });
  return OF_EDIT[effect](carriedBy ? { ...words, reach: `on one task, ${carriedBy}` } : words);
}
