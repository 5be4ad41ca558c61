import { namesSkill } from "../bench/skills.js";
import { loadedSkills } from "../gates/skill.js";
import type { Interval } from "../stats/estimate.js";
import { wilsonInterval } from "../stats/proportions.js";
import { sum } from "../stats/summary.js";
import { groupBy, unique } from "../system/collections.js";
import { patternsOf } from "./fairness.js";
import type { Study } from "./study.js";

/** How often a skill was loaded, with equal weight for all prompts. */
export interface TriggerRate extends Interval {
  rate: number;
  prompts: number;
}

/** One skill in one arm, on the trigger tests that name it. */
export interface Triggering {
  model: string;
  arm: string;
  skill: string;
  /** On the prompts that should load it. Null if there are none. */
  recall: TriggerRate | null;
  /** On those that should not. */
  falseTriggers: TriggerRate | null;
  /** The skills that were loaded when it should have been and was not, the commonest first. */
  takenBy: { skill: string; trials: number }[];
  /** The tasks on which it mostly did the wrong thing. */
  missed: string[];
  falselyTriggered: string[];
  /** Trials that were lost, ran out of time or did not run. */
  lost: number;
}

interface Prompt {
  task: string;
  skill: string;
  should: boolean;
  /** For each trial that came to an answer, the skills that it loaded. */
  loads: string[][];
  lost: number;
}

export function triggeringOf(study: Study, model: string, arm: string, tasks: string[]): Triggering[] {
  const planned = study.plannedFor(model, arm);
  const prompts = study.results.run.tasks
    .filter(({ name }) => study.isTriggerTest(name) && tasks.includes(name) && planned.has(name))
    .flatMap(({ name: task, definition }) => {
      const trials = study.trialsOf(model, arm, task);
      const loads = trials
        .filter(({ gates }) => gates.length > 0)
        .map(({ exposure }) => loadedSkills(exposure) ?? []);
      const lost = trials.length > 0 ? trials.length - loads.length : 1;
      return ["loaded", "never"].flatMap((key) =>
        patternsOf(definition, "skill", key).map(
          ({ name }): Prompt => ({ task, skill: String(name), should: key === "loaded", loads, lost }),
        ),
      );
    });
  return [...groupBy(prompts, ({ skill }) => skill)].map(([skill, own]) => ({
    model,
    arm,
    ...summarise(skill, own),
  }));
}

function summarise(skill: string, prompts: Prompt[]): Omit<Triggering, "model" | "arm"> {
  const hasIt = (loaded: string[]): boolean => loaded.some((name) => namesSkill(skill, name));
  const rateOf = ({ loads }: Prompt): number => loads.filter(hasIt).length / loads.length;
  const [wanted = [], unwanted = []] = [true, false].map((side) =>
    prompts.filter(({ should, loads }) => should === side && loads.length > 0),
  );
  // Repeats of one prompt mostly agree, so each prompt counts once.
  const overall = (some: Prompt[]): TriggerRate | null => {
    const [passed, n] = [sum(some.map(rateOf)), some.length];
    return n > 0 ? { rate: passed / n, ...wilsonInterval({ passed, n }), prompts: n } : null;
  };
  const others = wanted.flatMap(({ loads }) => loads.filter((loaded) => !hasIt(loaded)).flat());
  return {
    skill,
    recall: overall(wanted),
    falseTriggers: overall(unwanted),
    takenBy: unique(others)
      .map((name) => ({ skill: name, trials: others.filter((other) => other === name).length }))
      .sort((a, b) => b.trials - a.trials),
    missed: wanted.filter((prompt) => rateOf(prompt) <= 0.5).map(({ task }) => task),
    falselyTriggered: unwanted.filter((prompt) => rateOf(prompt) >= 0.5).map(({ task }) => task),
    lost: sum(prompts.map(({ lost }) => lost)),
  };
}
