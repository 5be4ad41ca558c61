import type { ResolvedArm } from "../arms/part.js";
import { wasLoaded } from "../arms/skills.js";
import { Wire } from "../arms/wire.js";
import type { Task } from "../bench/bench.js";
import { skillGatesOf } from "../bench/triggers.js";
import { isDecided } from "../gates/skill.js";
import type { Session } from "../meter/session.js";
import { workingExchanges } from "../meter/usage.js";

/** Whether a trigger test can end: a request has shown a skill that decides it, or its turns are used up. */
export function isAnswered(task: Task, { skills }: ResolvedArm, session: Session): boolean {
  if (session.exchanges.length === 0) return false;
  const wire = new Wire(session, []);
  const loaded = skills.filter((skill) => wasLoaded(skill, skills, wire, task)).map(({ name }) => name);
  const turns = workingExchanges(session.exchanges).length;
  return isDecided(skillGatesOf(task), loaded) || turns >= task.limits.turns;
}
