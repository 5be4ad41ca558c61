import { closeSync, openSync, readSync } from "node:fs";
import { messageOf, UsageError } from "./errors.js";
import { shownPath } from "./paths.js";
import { decodeText, encodingOf } from "./text.js";

const CHUNK_BYTES = 2 ** 16;
const MAX_LINE_LENGTH = 16e6;

export interface TextLine {
  text: string;
  /** From 1. */
  number: number;
  isEnded: boolean;
}

/** The lines of a file of any size, however it was saved. */
export function* linesOfFile(file: string): Generator<TextLine> {
  try {
    yield* linesOf(chunksOf(file));
  } catch (error) {
    throw new UsageError(`${shownPath(file)} cannot be read (${messageOf(error)}). Name another file.`);
  }
}

/** The first chunk must have two bytes, if there are so many. */
export function* linesOf(chunks: Iterable<Uint8Array>): Generator<TextLine> {
  let decoder: Decoder | undefined;
  let [rest, number, isAfterReturn] = ["", 0, false];
  for (const bytes of chunks) {
    decoder ??= decoderFor(encodingOf(bytes));
    const decoded: string = decoder.chunk(bytes);
    const pieces = decoded.slice(isAfterReturn && decoded.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    if (decoded) isAfterReturn = decoded.endsWith("\r");
    const last = pieces.pop();
    for (const piece of pieces) {
      yield { text: decoder.line(rest + piece), number: ++number, isEnded: true };
      rest = "";
    }
    rest += last;
    if (rest.length > MAX_LINE_LENGTH)
      throw new Error(`line ${number + 1} is over ${MAX_LINE_LENGTH / 1e6} MB`);
  }
  yield { text: decoder?.line(rest) ?? "", number: number + 1, isEnded: false };
}

interface Decoder {
  chunk(bytes: Uint8Array): string;
  line(text: string): string;
}

/** Whether bytes are UTF-8 shows only in a whole line, so until then each stands for itself. */
function decoderFor(encoding: string): Decoder {
  const wide = new TextDecoder(encoding);
  if (encoding !== "utf-8")
    return { chunk: (bytes) => wide.decode(bytes, { stream: true }), line: (text) => text };
  return {
    chunk: ({ buffer, byteOffset, length }) => Buffer.from(buffer, byteOffset, length).toString("latin1"),
    line: (text) => (/[\x80-\xff]/.test(text) ? decodeText(Buffer.from(text, "latin1")) : text),
  };
}

function* chunksOf(file: string): Generator<Uint8Array> {
  const descriptor = openSync(file, "r");
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer))
      yield buffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}
