import { expect, test } from "vitest";
import { linesOfFile } from "../../../src/system/lines.js";
import { Project } from "../../support/project.js";
import { fc } from "../../support/seeded.js";

test("a file's lines are the same however it was saved, and wherever a chunk of it ends", () => {
  const project = new Project();
  const line = fc.string({ unit: fc.constantFrom("a", "é", "日", "🙂") });
  const encode = fc.constantFrom(
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(`\ufeff${text}`),
    (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  );
  fc.assert(
    fc.property(fc.array(line), encode, fc.nat(20), (rest, save, beforeChunkEnd) => {
      const lines = ["a".repeat(2 ** 16 - beforeChunkEnd), ...rest];
      project.write({ file: save(lines.join("\n")) });
      expect([...linesOfFile(project.path("file"))].map(({ text }) => text)).toEqual(lines);
    }),
  );
});
