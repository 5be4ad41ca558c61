import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Decodes UTF-8, or the UTF-16 that a byte order mark announces, and ends every line with a newline. */
export function decodeText(bytes: Uint8Array, unmarkedEncoding?: string): string {
  return legacyHookDecode(bytes, unmarkedEncoding).replace(/\r\n?/g, "\n");
}

export function readText(file: string): string {
  return decodeText(readFileSync(file));
}

/** Text without terminal escapes or control characters, other than newlines and tabs. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** Text that a GitHub runner will not take for a workflow command, whoever wrote it. */
export function forLog(text: string): string {
  return printable(text)
    .replace(/^(\s*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}

export function oneLine(text: string, limit = Number.POSITIVE_INFINITY): string {
  const line = printable(text).replace(/\s+/g, " ").trim();
  return line.length > limit ? `${line.slice(0, limit - 1)}…` : line;
}

export function lastLines(text: string, count: number): string {
  const lines = printable(text).split("\n");
  return lines
    .filter((line) => line.trim())
    .slice(-count)
    .join("\n");
}

/** Keeps both ends of a long text: errors tend to come last, and context first. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  return `${text.slice(0, half)}\n[${text.length - 2 * half} characters left out]\n${text.slice(-half)}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "a, b, c and 4 more". */
export function listedBriefly(items: readonly string[]): string {
  return listed(items.length > 4 ? [...items.slice(0, 3), `${items.length - 3} more`] : items);
}
