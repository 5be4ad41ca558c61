import type { Arm, Task } from "./bench.js";
import type { GateOptions } from "./schema/gates.js";
import { namesSkill } from "./skills.js";

/** An agent that has not loaded a skill by then has set out without it. */
export const TRIGGER_TURNS = 5;

export function skillGatesOf({ gates }: Pick<Task, "gates">): GateOptions["skill"][] {
  return gates.flatMap((gate) => (gate.kind === "skill" ? [gate.options] : []));
}

/** A trigger test asks only which skills the agent loads, and not how it does the work. */
export function isTriggerTest({ gates }: Pick<Task, "gates">): boolean {
  return gates.every(({ kind }) => kind === "skill");
}

/** A trigger test runs only in the arms that have a skill which it names. */
export function runsIn(task: Task, { skills }: Arm): boolean {
  if (!isTriggerTest(task)) return true;
  return skillGatesOf(task)
    .flatMap(({ loaded = [], never = [] }) => [...loaded, ...never])
    .some((pattern) => skills.some(({ name }) => namesSkill(pattern, name)));
}
