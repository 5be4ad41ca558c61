import { join } from "node:path";
import { parse } from "dotenv";
import { kindOf } from "../system/paths.js";
import { isRecord, readText } from "../system/text.js";
import type { Source } from "./source.js";

export type Variables = Record<string, string | undefined>;

/** Filled in for each trial, long after the others. */
export const WORKSPACE = "${WORKSPACE}";

const REFERENCE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

/** Those given, over the environment, over the `.env` in a folder. An empty variable is unset, as a missing GitHub secret is. */
export function readVariables(folder: string, given: Variables): Variables {
  const file = join(folder, ".env");
  const saved = kindOf(file) === "file" ? parse(readText(file)) : {};
  const entries = [saved, process.env, given].flatMap((variables) => Object.entries(variables));
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export interface Reference {
  name: string;
  fallback: string | undefined;
  written: string;
  path: PropertyKey[];
}

/** Replaces each `${VAR}` and `${VAR:-default}` in the strings of a JSON value. */
export function substitute<T>(
  value: T,
  replace: (reference: Reference) => string,
  path: PropertyKey[] = [],
): T {
  if (typeof value === "string") {
    return value.replace(REFERENCE, (written, name, fallback) =>
      replace({ name, fallback, written, path }),
    ) as T;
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

/** Expands all but `${WORKSPACE}`, and reports each unset variable on its own line. */
export function expand<T>(value: T, variables: Variables, source: Source): T {
  return substitute(value, ({ name, fallback, written, path }) => {
    if (name === "WORKSPACE") return WORKSPACE;
    return variables[name] ?? fallback ?? reportUnset(name, source.at(...path)) ?? written;
  });
}

export function reportUnset(name: string, source: Source): undefined {
  return source.complain(
    `The variable ${name} is not set.`,
    "Export it, or add it to the .env beside the bench.",
  );
}
