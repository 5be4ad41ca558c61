import type { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fc } from "./seeded.js";

export const made = (units: Iterable<string>, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...units), minLength });
export const anyText = made([..."aZ0 .\\\"'#:{é€語😀\t\n"]);
export const word = made("abcxyz", 1);
export const gap = made(" \t");
export const cuts = fc.array(fc.nat());

/** Writes some text to a stream in pieces, which may end within a character. */
export async function pour(text: string, places: number[], stream: PassThrough) {
  const bytes = Buffer.from(text);
  const ends = [...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  for (const [index, end] of ends.entries()) {
    stream.write(bytes.subarray(ends[index - 1] ?? 0, end));
    await nextTurn();
  }
  stream.end();
  await nextTurn();
}
