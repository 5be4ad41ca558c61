import { isGraded } from "../results/trial.js";
import type { Study } from "./study.js";

/** A task with the same outcome in every trial of every arm, which says nothing about pass rate. */
export interface IdleTask {
  model: string;
  task: string;
  always: "pass" | "fail";
  trials: number;
}

export function idleTasks(study: Study, model: string, arms: string[], tasks: string[]): IdleTask[] {
  return tasks.flatMap((task) => {
    const byArm = arms
      .filter((arm) => study.plannedFor(model, arm).has(task))
      .map((arm) => study.trialsOf(model, arm, task).filter(isGraded));
    const trials = byArm.flat();
    const always = trials[0]?.outcome === "pass" ? "pass" : "fail";
    // An arm that lost all of its trials might have differed, and one trial shows no pattern.
    const isIdle = byArm.every((own) => own.length > 0) && trials.every(({ outcome }) => outcome === always);
    return isIdle && trials.length > 1 ? [{ model, task, always, trials: trials.length }] : [];
  });
}
