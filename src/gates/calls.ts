import type { GateOptions } from "../bench/schema/gates.js";
import { isRecord, type Json } from "../system/json.js";
import { matchesName } from "../system/names.js";
import { oneLine } from "../system/text.js";

const MAX_ARGUMENTS_LENGTH = 160;

/** A tool call, under every name that a bench might use for it. What could not be seen is null. */
export interface CalledTool {
  name: string;
  /** For a server's tool: its own name, its server's, and the built-in agent's name for it. */
  aliases: string[];
  /** False for a made-up tool or unreadable arguments: the model tried, and nothing ran. */
  isReal: boolean;
  args: Json | null;
  ok: boolean | null;
  result: string | null;
}

/** What a gate says about a call. */
export type CallPattern = Exclude<NonNullable<GateOptions["tools"]["called"]>[number], string>;

/** The name that is the same under every agent. */
export const toolNameOf = ({ name, aliases }: CalledTool): string => aliases[0] ?? name;

export const serverOf = ({ aliases }: CalledTool): string | undefined => aliases[1];

export function isNamed(names: string[], pattern: string): boolean {
  return names.some((name) => matchesName(name.toLowerCase(), pattern.toLowerCase()));
}

/** How many of the expected values are absent or differ. A mapping may have more keys, but a list must have the same length. */
export function differences(expected: unknown, actual: unknown): number {
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return Math.max(1, expected.length);
    return expected.reduce((total: number, item, index) => total + differences(item, actual[index]), 0);
  }
  if (!isRecord(expected)) return Number(expected !== actual);
  if (!isRecord(actual)) return Math.max(1, Object.keys(expected).length);
  return Object.entries(expected).reduce((total, [key, value]) => total + differences(value, actual[key]), 0);
}

export function describeCall({
  name,
  args,
  ok,
}: {
  name: string;
  args?: Json | null;
  ok?: boolean | null;
}): string {
  const written =
    args && Object.keys(args).length > 0 ? ` ${oneLine(JSON.stringify(args), MAX_ARGUMENTS_LENGTH)}` : "";
  return `${name}${written}${ok === true ? " with success" : ok === false ? " with an error" : ""}`;
}

/** The calls as a gate's command finds them in $LIFTBENCH_CALLS. */
export function callsFile(calls: CalledTool[]): string {
  return JSON.stringify(
    calls.map((call) => ({ name: toolNameOf(call), args: call.args, ok: call.ok, result: call.result })),
  );
}
