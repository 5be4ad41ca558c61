import { UsageError } from "./errors.js";
import { suggest } from "./nearest.js";

/** `*` stands for any text, slashes included, and `?` for one character. */
export function matchesName(name: string, pattern: string): boolean {
  const source = pattern.replace(/[^\w\s]/g, (sign) => ({ "*": ".*", "?": "." })[sign] ?? `\\${sign}`);
  return new RegExp(`^${source}$`, "s").test(name);
}

/** The names that a filter of comma-separated names or globs picks. Each part must pick one. */
export function pickNames(kind: string, names: readonly string[], filter: string | undefined): string[] {
  if (filter === undefined) return [...names];
  const patterns = names.includes(filter)
    ? [filter]
    : filter.split(/\s*,\s*/).filter((part, i) => part || i === 0);
  for (const pattern of patterns) {
    if (names.some((name) => matchesName(name, pattern))) continue;
    throw new UsageError(`No ${kind} matches "${pattern}". ${suggest(pattern, names)}`);
  }
  return names.filter((name) => patterns.some((pattern) => matchesName(name, pattern)));
}
