import { createHash } from "node:crypto";
import { isRecord } from "./json.js";

/** Sixteen hex digits that stand for some bytes, or for a JSON value whatever the order of its keys. */
export function digest(value: unknown): string {
  const bytes = value instanceof Uint8Array ? value : JSON.stringify(value ?? null, withSortedKeys);
  return createHash("sha256").update(bytes).digest("hex").slice(0, 16);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** A name that is safe in any file system or artifact, and differs whenever the original does. */
export function slug(name: string): string {
  if (name.length <= 60 && /^[a-z0-9]+([._-][a-z0-9]+)*$/.test(name)) return name;
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [words.join("-").slice(0, 50), digest(name).slice(0, 8)].filter(Boolean).join("-");
}
