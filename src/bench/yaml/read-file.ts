import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { messageOf } from "../../system/errors.js";
import { decodeText } from "../../system/text.js";
import type { Problems } from "./problems.js";

export const MAX_FILE_MB = 10;
/** For what goes whole into a prompt or an environment, where even this would not fit. */
export const MAX_TEXT_MB = 1;

/** The text of a file that a user wrote, unless it is too large or its bytes could be read in several ways. */
export function readInput(file: string, problems: Problems, largestMb = MAX_FILE_MB): string | undefined {
  const top = { file, line: 1 };
  let bytes: Buffer | undefined;
  try {
    bytes = readAtMost(file, largestMb * 1e6);
  } catch (error) {
    return problems.add(
      top,
      `The file cannot be read (${messageOf(error)}).`,
      "Check its path and permissions.",
    );
  }
  if (!bytes)
    return problems.add(top, `The file is over ${largestMb} MB.`, "Shorten it, or name another file.");
  const text = decodeText(bytes, unmarkedEncodingOf(bytes));
  const garbled = text.search(isUtf8(bytes) ? /\0/ : /[\0\ufffd]/);
  if (garbled < 0) return text;
  return problems.add(
    { file, line: lineAt(text, garbled) },
    "The file is in an unknown encoding, or mixes two.",
    "Save all of it as UTF-8.",
  );
}

/** Released versions load unmarked UTF-16 and Windows-1252 configs. Detection libraries misread short UTF-8 ones. */
function unmarkedEncodingOf(bytes: Buffer): string {
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] === 0 ? "utf-16be" : "utf-16le";
  // Sound UTF-8 beside bad bytes is a damaged file, and a run of bad bytes is another alphabet. Both are refused.
  return isUtf8(bytes) || /[\x80-\ufffc]|\ufffd{4}/.test(bytes.toString()) ? "utf-8" : "windows-1252";
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** Counts as it reads, since a pipe has no size to ask for. */
function readAtMost(file: string, most: number): Buffer | undefined {
  const descriptor = openSync(file, "r");
  try {
    const buffer = Buffer.allocUnsafe(most + 1);
    for (let total = 0; total <= most; ) {
      const size = readSync(descriptor, buffer.subarray(total));
      if (size === 0) return buffer.subarray(0, total);
      total += size;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}
