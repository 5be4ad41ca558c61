import { PassThrough } from "node:stream";
import { test } from "vitest";
import { Output } from "../../../src/process/output.js";
import { anyText, cuts, pour } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

test("a program's output is the same however it is cut, also where its middle is left out", async () => {
  const outputOf = async (text: string, places: number[]) => {
    const stream = new PassThrough();
    const output = new Output(stream);
    await pour(text, places, stream);
    return output.drained();
  };
  await fc.assert(
    fc.asyncProperty(anyText, cuts, async (text, places) => (await outputOf(text, places)) === text),
    { numRuns: 40 },
  );
  const flood = Array.from({ length: 250_000 }, (_, index) => `${index}é`).join("");
  const ends = `${flood.slice(0, 500_000)}\n[${flood.length - 1e6} characters left out]\n${flood.slice(-500_000)}`;
  await fc.assert(
    fc.asyncProperty(cuts, async (places) => (await outputOf(flood, places)) === ends),
    { numRuns: 4 },
  );
});
