import { expect, test } from "vitest";
import { changedLines } from "../../../src/mine/prompt.js";
import { readPatch } from "../../../src/workspace/patch.js";
import type { Workspace } from "../../../src/workspace/workspace.js";
import { made } from "../../support/arbitraries.js";
import { Project } from "../../support/project.js";
import { fc } from "../../support/seeded.js";

const codeLines = fc.array(made([..."a é", "++ b/a", "-- a/a", "@@", "diff --git "]), { minLength: 1 });
const edits = fc.array(fc.record({ name: made('a é"\t\n1-'), deleted: codeLines, added: codeLines }), {
  minLength: 1,
});

function patchOf(files: { name: string; deleted: string[]; added: string[] }[]) {
  const parts = files.flatMap(({ name, deleted, added }, index) => {
    const [from, to] = [`a/old${index}${name}`, `b/new${index}${name}`].map((path) => JSON.stringify(path));
    return [
      `diff --git ${from} ${to}`,
      `rename from ${from?.replace("a/", "")}\nrename to ${to?.replace("b/", "")}`,
      `--- ${from}\n+++ ${to}\n@@ -1,${deleted.length} +1,${added.length} @@`,
      ...deleted.map((line) => `-${line}`),
      ...added.map((line) => `+${line}`),
    ];
  });
  return `${parts.join("\n")}\n`;
}

test("a patch's added and deleted lines are found, even those that look like its headers", () => {
  fc.assert(
    fc.property(edits, (files) => {
      expect(changedLines(patchOf(files), "+")).toEqual(files.flatMap(({ added }) => added));
      expect(changedLines(patchOf(files), "-")).toEqual(files.flatMap(({ deleted }) => deleted));
    }),
    { numRuns: 40 },
  );
});

test("git's counts of a patch give its files and lines, whatever their names", async () => {
  const workspace = { folders: { work: new Project().folder } } as Workspace;
  await fc.assert(
    fc.asyncProperty(edits, async (files) => {
      const { paths, ...counts } = await readPatch(workspace, Buffer.from(patchOf(files)));
      const lines = files.flatMap(({ added, deleted }) => [...added, ...deleted]).length;
      expect(counts).toMatchObject({ files: files.length, lines });
      const names = files.flatMap(({ name }, index) => [`old${index}${name}`, `new${index}${name}`]);
      expect(paths.sort()).toEqual(names.sort());
    }),
    { numRuns: 3 },
  );
});
