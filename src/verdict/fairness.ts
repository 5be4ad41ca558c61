import { namesSkill } from "../bench/skills.js";
import { isNamed } from "../gates/calls.js";
import type { Listing } from "../results/run.js";
import { groupBy, unique } from "../system/collections.js";
import { type Json, record, records, text } from "../system/json.js";
import type { Look } from "./alpha-spending.js";
import { assess } from "./hypothesis-tests.js";
import { type Sample, sampleOf } from "./sample.js";
import type { ComparisonKey, Study } from "./study.js";
import { listingOf } from "./tool-changes.js";

/** Something that only one of the two arms has, and that tips some tasks whatever the agent does. */
export interface Unfairness {
  /** The arm that lacks it. */
  arm: string;
  /** Such as "the tool export_all". */
  lacks: string;
  favours: string;
  tasks: string[];
}

/** Undefined for a run that did not record what its arms offered. */
export function unfairness(
  study: Study,
  key: ComparisonKey,
  only?: ReadonlySet<string>,
): Unfairness[] | undefined {
  const { run } = study.results;
  const [baseline, arm] = [listingOf(run, key.baseline), listingOf(run, key.arm)];
  if (!baseline || !arm) return undefined;
  const planned = new Set(study.tasksOf(key).map(({ task }) => task));
  const tasks = run.tasks.filter(({ name }) => planned.has(name) && (!only || only.has(name)));
  const find = (own: Listing, favoured: Listing, lacksIn: (task: Json) => string[]): Unfairness[] => {
    const found = tasks.flatMap(({ name, definition }) =>
      unique(lacksIn(definition)).map((lacks) => ({ lacks, name })),
    );
    return [...groupBy(found, ({ lacks }) => lacks)].map(([lacks, same]) => ({
      arm: own.arm,
      lacks,
      favours: favoured.arm,
      tasks: same.map(({ name }) => name),
    }));
  };
  // Tasks are written for the edited server, so a new or renamed tool also shows in their references and bans.
  const isEdit = study.isAgainstBase(key);
  return [
    ...find(baseline, arm, (task) => [
      ...demanded(task, baseline, arm),
      ...(isEdit ? lacking(records(task.referenceCalls), baseline, arm) : []),
    ]),
    ...find(arm, baseline, (task) => demanded(task, arm, baseline)),
    ...find(arm, arm, (task) =>
      (isEdit ? lacking(patternsOf(task, "tools", "never"), arm, baseline) : []).map(
        (lacks) => `${lacks}, which a gate forbids`,
      ),
    ),
  ];
}

/**
 * The trials that a comparison rests on. Tasks that favour an edit over its base are left out, since they would feign a
 * gain or hide a loss elsewhere. They stay if the edit passes less often even with them.
 */
export function fairSample(
  study: Study,
  key: ComparisonKey,
  { repeats, critical }: Look,
  only?: ReadonlySet<string>,
): { sample: Sample; leftOut: string[] } {
  const whole = sampleOf(study, key, repeats, only);
  const unfair = (study.isAgainstBase(key) && unfairness(study, key, only)) || [];
  const leftOut = unique(unfair.flatMap(({ favours, tasks }) => (favours === key.arm ? tasks : [])));
  if (leftOut.length === 0 || assess(whole, critical, study.rules).ground === "passes less")
    return { sample: whole, leftOut: [] };
  const kept = [...(only ?? study.tasksOf(key).map(({ task }) => task))].filter(
    (task) => !leftOut.includes(task),
  );
  return { sample: sampleOf(study, key, repeats, new Set(kept)), leftOut };
}

/** The calls or skills that a stored task's gates of one kind list under some keys. */
export function patternsOf({ gates }: Json, ofKind: "tools" | "skill", ...keys: string[]): Json[] {
  return records(gates)
    .filter(({ kind }) => kind === ofKind)
    .flatMap(({ options }) => keys.flatMap((key) => record(options)[key] ?? []))
    .map((pattern) => (typeof pattern === "string" ? { name: pattern } : record(pattern)));
}

/** What a task cannot be passed without, and only the other arm has. */
function demanded(task: Json, own: Listing, other: Listing): string[] {
  if (task.state && own.tools.length === 0 && other.tools.length > 0)
    return ["a server that can reach the state"];
  const has = ({ skills }: Listing, pattern: string): boolean =>
    skills.some(({ name }) => namesSkill(pattern, name));
  const skills = patternsOf(task, "skill", "loaded")
    .map(({ name }) => text(name))
    .filter((name) => has(other, name) && !has(own, name));
  return [
    ...lacking(patternsOf(task, "tools", "called", "order"), own, other),
    ...skills.map((name) => `the skill ${name}`),
  ];
}

/** The tools and arguments of some calls that only the other arm has. */
function lacking(calls: Json[], own: Listing, other: Listing): string[] {
  return calls.flatMap((call) => {
    const name = text(call.name);
    const [ours, theirs] = [parametersOf(own, name), parametersOf(other, name)];
    if (!theirs) return [];
    if (!ours) return `the tool ${name}`;
    return Object.keys(record(call.args))
      .filter((argument) => theirs.includes(argument) && !ours.includes(argument))
      .map((argument) => `the argument ${argument} of ${name}`);
  });
}

/** Undefined if the arm has no such tool. */
function parametersOf({ tools, skills }: Listing, pattern: string): string[] | undefined {
  if (pattern === "skill" && skills.length > 0) return [];
  const named = tools.filter(({ server, name }) => isNamed([name, server, `${server}__${name}`], pattern));
  return named.length > 0
    ? named.flatMap(({ inputSchema }) => Object.keys(record(inputSchema.properties)))
    : undefined;
}
