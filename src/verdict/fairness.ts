import { isNamed } from "../gates/calls.js";
import type { Listing, Run } from "../results/run.js";
import type { Side } from "../stats/estimate.js";
import { groupBy, unique } from "../system/collections.js";
import { type Json, record, records, text } from "../system/json.js";
import type { ComparisonKey } from "./study.js";
import { listingOf } from "./tool-changes.js";

/** Something that some tasks demand, and that only one of the two arms has. */
export interface Unfairness {
  /** The arm that lacks it, and so cannot pass those tasks. */
  arm: string;
  /** Such as "the tool export_all". */
  lacks: string;
  tasks: string[];
}

/** Undefined for a run that did not record what its arms offered. */
export function unfairness(run: Run, key: ComparisonKey, tasks: string[]): Unfairness[] | undefined {
  const [baseline, arm] = [listingOf(run, key.baseline), listingOf(run, key.arm)];
  if (!baseline || !arm) return undefined;
  const sides: [Side, Listing, Listing][] = [
    ["baseline", baseline, arm],
    ["arm", arm, baseline],
  ];
  return sides.flatMap(([side, own, other]) => {
    const found = run.tasks
      .filter(({ name }) => tasks.includes(name))
      .flatMap(({ name, definition }) =>
        lacking(definition, own, other).map((lacks) => ({ lacks, task: name })),
      );
    return [...groupBy(found, ({ lacks }) => lacks)].map(([lacks, same]) => ({
      arm: key[side],
      lacks,
      tasks: same.map(({ task }) => task),
    }));
  });
}

/** What a task demands that the other arm has, and this one lacks. */
function lacking({ gates, state }: Json, own: Listing, other: Listing): string[] {
  if (state && own.tools.length === 0 && other.tools.length > 0) return ["a server that can reach the state"];
  const patterns = records(gates)
    .filter(({ kind }) => kind === "tools")
    .flatMap(({ options }) => [record(options).called ?? [], record(options).order ?? []].flat());
  return unique(
    patterns.flatMap((pattern) => {
      const name = text(pattern) || text(record(pattern).name);
      const [ours, theirs] = [parametersOf(own, name), parametersOf(other, name)];
      if (!theirs) return [];
      if (!ours) return `the tool ${name}`;
      return Object.keys(record(record(pattern).args))
        .filter((argument) => theirs.includes(argument) && !ours.includes(argument))
        .map((argument) => `the argument ${argument} of ${name}`);
    }),
  );
}

/** Undefined if the arm has no such tool. */
function parametersOf({ tools, skills }: Listing, pattern: string): string[] | undefined {
  if (pattern === "skill" && skills.length > 0) return [];
  const named = tools.filter(({ server, name }) => isNamed([name, server, `${server}__${name}`], pattern));
  return named.length > 0
    ? named.flatMap(({ inputSchema }) => Object.keys(record(inputSchema.properties)))
    : undefined;
}
