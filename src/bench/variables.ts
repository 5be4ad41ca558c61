import { join } from "node:path";
import { parse } from "dotenv";
import { mapValues } from "../system/collections.js";
import { isRecord } from "../system/json.js";
import { kindOf } from "../system/paths.js";
import { orThrow } from "./yaml/problems.js";
import { MAX_TEXT_MB, readInput } from "./yaml/read-file.js";
import type { Source } from "./yaml/source.js";

export type Variables = Record<string, string | undefined>;

/** Filled in for each trial, long after the others. */
export const WORKSPACE = "${WORKSPACE}";

/** A default may hold variables, and so braces, up to three deep. */
const DEFAULT = [1, 2, 3].reduce((inner) => `[^{}]*(?:\\{${inner}\\}[^{}]*)*`, "[^{}]*");
/** Editors write `${env:VAR}` in their MCP files, and `${input:ID}` for what they ask the user. */
const REFERENCE = new RegExp(`\\$\\{(?:env:)?([A-Za-z_]\\w*|input:[\\w.-]+)(?::-(${DEFAULT}))?\\}`, "g");

/** Those given, over the environment, over the `.env` in a folder. An empty variable is unset, as a missing GitHub secret is. */
export function readVariables(folder: string, given: Variables): Variables {
  const file = join(folder, ".env");
  const text = kindOf(file) === "file" && orThrow((problems) => readInput(file, problems, MAX_TEXT_MB));
  const saved = text ? parseEnv(text) : {};
  const entries = [saved, process.env, given].flatMap((variables) => Object.entries(variables));
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** As in a shell, a `#` within a word is no comment. dotenv would cut a password there, so it sees a NUL instead. */
export function parseEnv(text: string): Record<string, string> {
  const guarded = text
    .replace(/^[^=#\n]*=[ \t]*[^\s"'`#]\S*/gm, (start) => start.replaceAll("#", "\0"))
    // dotenv takes quadratic time over a stretch of blanks.
    .replace(/\s{100,}/g, (blanks) => (blanks.includes("\n") ? "\n" : " "));
  return mapValues(parse(guarded), (value) => value.replaceAll("\0", "#"));
}

export interface Reference {
  name: string;
  fallback: string | undefined;
  written: string;
  path: PropertyKey[];
}

/** Nobody can be asked during a run, so an editor's `${input:api-key}` is read from API_KEY. */
function variableFor(name: string): string {
  return name.startsWith("input:") ? name.slice("input:".length).toUpperCase().replace(/\W/g, "_") : name;
}

/** Replaces each `${VAR}` and `${VAR:-default}` in the strings of a JSON value. */
export function substitute<T>(
  value: T,
  replace: (reference: Reference) => string,
  path: PropertyKey[] = [],
): T {
  if (typeof value === "string") {
    return value.replace(REFERENCE, (written, name, fallback) => {
      const filled = replace({ name: variableFor(name), fallback, written, path });
      return filled === fallback ? substitute(filled, replace, path) : filled;
    }) as T;
  }
  if (Array.isArray(value))
    return value.map((item, index) => substitute(item, replace, [...path, index])) as T;
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    substitute(item, replace, [...path, key]),
  ]);
  return Object.fromEntries(entries) as T;
}

/** As the value of a variable, it leaves that variable to be filled in for each trial. */
export const placeholder = (name: string): string => `\${${name}}`;

/** Expands all but `${WORKSPACE}`, and reports each unset variable on its own line. */
export function expand<T>(value: T, variables: Variables, source: Source): T {
  return substitute(value, ({ name, fallback, written, path }) => {
    if (name === "WORKSPACE") return WORKSPACE;
    const place = source.at(...path);
    const found = variables[name];
    if (found === undefined) return fallback ?? reportUnset(name, place) ?? written;
    if (found !== placeholder(name) && namesIn(found).some((inner) => inner !== "WORKSPACE"))
      place.report(`The variable ${name} holds another, which is not expanded.`, "Give it its whole value.");
    return found;
  });
}

/** The variables that a text names, those in its defaults included. */
export function namesIn(text: string): string[] {
  return [...text.matchAll(REFERENCE)].flatMap(([, name = "", fallback = ""]) => [
    variableFor(name),
    ...namesIn(fallback),
  ]);
}

export function reportUnset(name: string, source: Source): undefined {
  return source.report(
    `The variable ${name} is not set.`,
    name === "STATE"
      ? 'It is a folder only in a task with "state", so give every task one. Otherwise export it.'
      : "Export it, or add it to the .env beside the bench.",
  );
}
