import type { Listing, Run } from "../results/run.js";
import type { Trial } from "../results/trial.js";
import { groupBy, unique } from "../system/collections.js";
import { digest } from "../system/hash.js";
import { type Json, record } from "../system/json.js";
import { listed } from "../system/text.js";
import type { Sample } from "./sample.js";

/** How what an arm offers differs from what its base offers. */
export interface ToolChange {
  kind: "tool" | "skill" | "server";
  name: string;
  change: "added" | "removed" | "description" | "parameters" | "instructions";
  /** For a change of text. */
  before: string | null;
  after: string | null;
  /** For a change of parameters, the names of those that differ. */
  parameters: string[];
}

/** Pairs in which the base called one tool, and the arm another in its place. Null stands for no tool. */
export interface MovedCalls {
  from: string | null;
  to: string | null;
  pairs: number;
  /** Pairs in which the opposite happened. */
  reversed: number;
}

type Offered = { name: string; description: string; server?: string; inputSchema?: Json };

export function listingOf({ listings }: Run, arm: string): Listing | undefined {
  return listings.find((listing) => listing.arm === arm);
}

export function toolChanges(base: Listing | undefined, now: Listing | undefined): ToolChange[] {
  if (!base || !now) return [];
  const servers = Object.keys(now.instructions).filter((name) => name in base.instructions);
  return [
    ...changesAmong("tool", base.tools, now.tools),
    ...changesAmong("skill", base.skills, now.skills),
    ...servers.flatMap((name) =>
      textChange(
        { kind: "server", name, change: "instructions" },
        base.instructions[name],
        now.instructions[name],
      ),
    ),
  ];
}

function textChange(
  subject: Pick<ToolChange, "kind" | "name" | "change">,
  before = "",
  after = "",
): ToolChange[] {
  return before === after ? [] : [{ ...subject, before, after, parameters: [] }];
}

function changesAmong(kind: ToolChange["kind"], base: Offered[], now: Offered[]): ToolChange[] {
  const keyOf = ({ server, name }: Offered): string => JSON.stringify([server, name]);
  const [earlier, later] = [base, now].map((items) => new Map(items.map((item) => [keyOf(item), item])));
  return unique([...now, ...base].map(keyOf)).flatMap((key): ToolChange[] => {
    const [before, after] = [earlier?.get(key), later?.get(key)];
    const plain = { kind, name: (after ?? before)?.name ?? "", before: null, after: null, parameters: [] };
    if (!before || !after) return [{ ...plain, change: after ? "added" : "removed" }];
    const [old = {}, current = {}] = [before.inputSchema, after.inputSchema];
    return [
      ...textChange({ ...plain, change: "description" }, before.description, after.description),
      ...(digest(old) === digest(current)
        ? []
        : [{ ...plain, change: "parameters" as const, parameters: changedParameters(old, current) }]),
    ];
  });
}

function changedParameters(before: Json, after: Json): string[] {
  const formOf = ({ properties, required }: Json, name: string): string =>
    digest([record(properties)[name] ?? null, Array.isArray(required) && required.includes(name)]);
  const names = Object.keys({ ...record(before.properties), ...record(after.properties) });
  return names.filter((name) => formOf(before, name) !== formOf(after, name));
}

/** The moves that came more often than their opposites, the commonest first. They describe, and are no finding. */
export function movedCalls({ tasks, isPaired }: Sample): MovedCalls[] {
  const namesIn = ({ tools }: Trial): string[] | undefined => tools.byTool?.map(({ name }) => name).sort();
  const onlyIn = (names: string[], others: string[]): string | null =>
    listed(unique(names).filter((name) => !others.includes(name))) || null;
  const moves = (isPaired ? tasks : []).flatMap(({ baseline, arm }) =>
    baseline.flatMap((trial, index) => {
      const [before, after] = [namesIn(trial), arm[index] && namesIn(arm[index])];
      const move = before && after ? [onlyIn(before, after), onlyIn(after, before)] : [];
      return move.some(Boolean) ? [JSON.stringify(move)] : [];
    }),
  );
  const counts = groupBy(moves, (move) => move);
  return [...counts]
    .map(([move, { length: pairs }]): MovedCalls => {
      const [from, to] = JSON.parse(move);
      return { from, to, pairs, reversed: counts.get(JSON.stringify([to, from]))?.length ?? 0 };
    })
    .filter(({ pairs, reversed }) => pairs > reversed)
    .sort((a, b) => b.pairs - b.reversed - (a.pairs - a.reversed));
}
