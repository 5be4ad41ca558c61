import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";

/** Tells UTF-16 from UTF-8 by the first two bytes, with or without a byte order mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? "utf-16be" : "utf-8";
}

/** Decodes text as editors and shells save it: UTF-8, UTF-16 or Windows-1252. */
export function decodeExactly(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  // Sound UTF-8 beside bad bytes is a damaged file, and a run of them is another alphabet. Both keep their U+FFFD.
  const isWestern = encoding === "utf-8" && !isUtf8(bytes) && !/[\x80-\ufffc]|\ufffd{4}/.test(text);
  // Without `stream`, some versions of Node decode this as Latin-1, which has no curly quotes.
  return isWestern ? new TextDecoder("windows-1252").decode(bytes, { stream: true }) : text;
}

/** The same, with every line ending as a newline. */
export function decodeText(bytes: Uint8Array): string {
  return decodeExactly(bytes).replace(/\r\n?/g, "\n");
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

const SIGN_OFF = /^(Node\.js v\d|npm (notice|error A complete log))/;

const TALLY = /^(. duration_ms |\s*Duration |FAIL(ED \(.*)?$|Ran all test suites)/;
const FAILED_TEST = /^\s*(not ok |✖ |--- FAIL: |(FAIL|ERROR):? +\S)/;

/** The last line that a program printed. Where that is only a sign-off or a tally, the failure before it. */
export function errorSummary(output: string): string {
  const lines = lastLines(output, 100).split("\n");
  const last = lines.at(-1) ?? "";
  if (TALLY.test(last))
    return (
      printable(output)
        .split("\n")
        .find((line) => FAILED_TEST.test(line)) ?? last
    );
  if (!SIGN_OFF.test(last)) return last;
  const rest = lines.filter((line) => !SIGN_OFF.test(line));
  return (
    rest.findLast((line) => /^\w*Error\b/.test(line)) ??
    rest.find((line) => line.startsWith("npm error")) ??
    rest.at(-1) ??
    last
  );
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

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
