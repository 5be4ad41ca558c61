import { closeSync, openSync, readSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { messageOf, UsageError } from "./errors.js";
import { shownPath } from "./paths.js";

const CHUNK_BYTES = 2 ** 16;
const MAX_LINE_LENGTH = 16e6;

interface TextLine {
  text: string;
  /** From 1. */
  number: number;
  isEnded: boolean;
}

/** The lines of a file, which may be too large for one string. */
export function* linesOfFile(file: string): Generator<TextLine> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let descriptor: number | undefined;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let [rest, number] = ["", 0];
  try {
    descriptor = openSync(file, "r");
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      const bytes = buffer.subarray(0, size);
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? undefined);
      const [first, ...others] = decoder.decode(bytes, { stream: true }).split("\n");
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? "";
      for (const text of lines) yield { text, number: ++number, isEnded: true };
      if (rest.length > MAX_LINE_LENGTH)
        throw new Error(`line ${number + 1} is over ${MAX_LINE_LENGTH / 1e6} MB`);
    }
  } catch (error) {
    throw new UsageError(`${shownPath(file)} cannot be read (${messageOf(error)}). Name another file.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  yield { text: rest, number: number + 1, isEnded: false };
}
