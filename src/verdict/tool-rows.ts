import { isNamed } from "../gates/calls.js";
import type { Listing } from "../results/run.js";
import { type ToolUse, type Trial, tokensOf } from "../results/trial.js";
import { sum } from "../stats/summary.js";
import { groupBy, unique } from "../system/collections.js";

/** A smaller share of the tokens is not worth another run. */
const WORTH_REMOVING = 0.05;

/** One tool or skill in one arm. Counts are totals over the graded trials, and null if a trial's could not be seen. */
export interface ToolRow {
  name: string;
  /** Null for a skill. */
  server: string | null;
  /** What it adds to every request. Null for a tool that the server added later. */
  schemaTokens: number | null;
  /** For a skill, the trials that loaded it. */
  calls: number | null;
  errors: number | null;
  commonestError: string | null;
  resultTokens: number | null;
}

/** The tools and skills that no trial used, if they cost a real share of the tokens. */
export interface Unused {
  /** As `without` takes them. */
  names: string[];
  tokensPerRequest: number;
  /** An estimate, since the model's own tokenizer may count differently. */
  share: number;
}

function total(values: (number | null)[]): number | null {
  return values.includes(null) ? null : sum(values as number[]);
}

export function toolRows(listing: Listing | undefined, trials: Trial[]): ToolRow[] {
  const keyOf = ({ server, name }: Pick<ToolUse, "server" | "name">): string =>
    JSON.stringify([server, name]);
  const uses = groupBy(
    trials.flatMap(({ tools }) => tools.byTool ?? []).filter(({ server }) => server !== null),
    keyOf,
  );
  const isSeen = trials.length > 0 && trials.every(({ tools }) => tools.byTool !== null);
  const listed = new Map(listing?.tools.map((tool) => [keyOf(tool), tool.schemaTokens]));
  return unique([...listed.keys(), ...uses.keys()]).map((key) => {
    const [server, name] = JSON.parse(key);
    const own = uses.get(key) ?? [];
    const count = (field: "calls" | "errors" | "resultTokens"): number | null =>
      isSeen ? total(own.map((use) => use[field])) : null;
    return {
      name,
      server,
      schemaTokens: listed.get(key) ?? null,
      calls: count("calls"),
      errors: count("errors"),
      commonestError: commonestMessage(own),
      resultTokens: count("resultTokens"),
    };
  });
}

function commonestMessage(uses: ToolUse[]): string | null {
  const byText = groupBy(
    uses.flatMap(({ messages }) => Object.entries(messages)),
    ([text]) => text,
  );
  const counts = [...byText].map(([text, same]) => ({ text, count: sum(same.map(([, count]) => count)) }));
  return counts.sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1))[0]?.text ?? null;
}

export function skillRows(listing: Listing | undefined, trials: Trial[]): ToolRow[] {
  return (listing?.skills ?? []).map(({ name, schemaTokens, bodyTokens }) => {
    const uses = trials.map(({ exposure }) => {
      const used = exposure.parts.find((part) => part.kind === "skill" && part.name === name)?.used ?? null;
      return used === null ? null : Number(used);
    });
    const calls = trials.length > 0 ? total(uses) : null;
    const resultTokens = calls === null ? null : calls * bodyTokens;
    return { name, server: null, schemaTokens, calls, errors: null, commonestError: null, resultTokens };
  });
}

/**
 * Null if nothing was used, since the arm without all of it is the baseline. What matches `needed` is not unused:
 * an arm that does not call it has a fault to mend.
 */
export function unusedAmong(rows: ToolRow[], trials: Trial[], needed: string[]): Unused | null {
  const isNeeded = ({ name, server }: ToolRow): boolean =>
    needed.some((pattern) => isNamed([name, `${server}__${name}`], pattern));
  const used = rows.filter((row) => row.calls !== 0 || isNeeded(row));
  const unused = rows.filter((row) => !used.includes(row) && row.schemaTokens);
  const counted = trials.filter((trial) => tokensOf(trial) && trial.usage.requests);
  const tokensPerRequest = sum(unused.map(({ schemaTokens }) => schemaTokens ?? 0));
  const requests = sum(counted.map(({ usage }) => usage.requests ?? 0));
  const share = (tokensPerRequest * requests) / sum(counted.map((trial) => tokensOf(trial) ?? 0));
  // A share over 1 shows that the model was not sent the schemas as they were counted.
  if (rows.every(({ calls }) => calls === 0) || !(share >= WORTH_REMOVING && share <= 1)) return null;
  const names = unused.flatMap(({ name, server }) => {
    if (!used.some((row) => row.name === name)) return name;
    return server === null ? [] : `${server}__${name}`;
  });
  return { names: unique(names), tokensPerRequest, share };
}
