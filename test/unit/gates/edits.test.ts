import { writeFileSync } from "node:fs";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { splitPatch } from "../../../src/gates/edits.js";
import { Project } from "../../support/project.js";
import { fc } from "../../support/seeded.js";

test("a patch splits into its files, whatever their names and text", () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab é"\\\t日'), minLength: 1 });
  const text = fc.constantFrom("", "x\r", "diff --git a/x b/x\n", "rename from y\n", "\0\xff");
  fc.assert(
    fc.property(fc.dictionary(name, text, { minKeys: 1, maxKeys: 4 }), (files) => {
      const project = new Project();
      for (const [path, content] of Object.entries(files)) writeFileSync(project.path(path), content);
      const command = "git init -q && git add -A && git diff --cached --binary";
      const options = { cwd: project.folder, encoding: "buffer", stripFinalNewline: false } as const;
      const patch = Buffer.from(execaSync("sh", ["-c", command], options).stdout);
      const edits = splitPatch(patch, "");
      expect(edits.map(({ path }) => path).sort()).toEqual(Object.keys(files).sort());
      expect(Buffer.concat(edits.map(({ bytes }) => bytes))).toEqual(patch);
    }),
    { numRuns: 25 },
  );
});
