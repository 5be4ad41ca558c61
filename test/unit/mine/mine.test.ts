import { expect, test } from "vitest";
import { giveaway, promptOf, shortfall } from "../../../src/mine/prompt.js";
import { findRunner } from "../../../src/mine/runners.js";
import { kindOfFile } from "../../../src/workspace/file-kinds.js";
import { made } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

const patch = (file: string, ...lines: string[]) =>
  `diff --git a/${file} b/${file}\n--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@\n${lines.join("\n")}\n`;

test.each([
  ["test", "src/a.test.ts a.spec.js pkg/a_test.go tests/test_a.py app/tests.py test/a.js __tests__/a.tsx"],
  ["support", "tests/conftest.py test/support/a.ts pkg/testdata/a.md tests/a.json __snapshots__/a.snap"],
  [
    "source",
    "src/latest.ts contest.py src/testing/a.go package.json tsconfig.test.json attest/a.py src/spec/a.js src/ab-test.js src/prompt.md",
  ],
  ["prose", "README.md docs/conf.py CHANGELOG .github/workflows/test.yml"],
])("%s files", (kind, paths) => {
  for (const path of paths.split(" ")) {
    expect(path).toEqual(path);
    expect(kindOfFile(path)).toEqual(kind);
  }
});

test.each([
  ["The last page is missing when it is not full", undefined],
  ["Use `Math.ceil(total / size)` for the count", "quotes a line"],
  ["Count with ceil instead of floor", "spells out the edit"],
  ["Change floor to ceil.", "spells out the edit"],
  ["Change pages to include the last one", undefined],
])("giving the fix away: %s", (prompt, expected) => {
  const fix = patch("a.js", "-  return Math.floor(total / size);", "+  return Math.ceil(total / size);");
  expect(giveaway(prompt, fix)).toEqual(expected && expect.stringContaining(expected));
});

test.each([
  ["Add a way to clamp numbers", '"clampTo" and "empty range"'],
  ['Add clampTo, which raises "empty range" when it must', undefined],
  ["clampTo: empty range", "under 5 words"],
])("saying too little: %s", async (prompt, expected) => {
  const reference = patch(
    "maths.py",
    "+def clampTo(x):",
    '+    raise ValueError("empty range")',
    "+def helper():",
  );
  const tests = patch(
    "test_maths.py",
    "+from maths import clampTo",
    '+assert raises(clampTo, "empty range")',
  );
  const found = await shortfall(prompt, { reference, tests }, async (text) => text === "maths");
  expect(found).toEqual(expected && expect.stringContaining(expected));
});

test.each([
  [{ "package-lock.json": "" }, "vitest run", "npm ci", "npm test -- 'a b.test.ts'"],
  [{ "pnpm-lock.yaml": "" }, "tsc && jest", "pnpm install --frozen-lockfile", "pnpm test 'a b.test.ts'"],
  [{}, "tsc && node --test", "npm install --no-package-lock", "npm test"],
])("Node projects: %o %s", async (lock, script, setup, command) => {
  const manifest = JSON.stringify({ scripts: { test: script }, devDependencies: {} });
  const files: Record<string, string | undefined> = { "package.json": manifest, ...lock };
  const snapshot = { has: (path: string) => path in files, read: async (path: string) => files[path] ?? "" };
  expect(await findRunner(snapshot, ["a b.test.ts"], {})).toMatchObject({ setup, command });
});

test("a commit's message loses its trailers and its pull request, and nothing else", () => {
  const line = made([..."aé:#(-) ", "by"]).map((text) => `A ${text}.`);
  const trailer = fc.constantFrom(
    "Signed-off-by: A <a@a.invalid>",
    "Change-Id: I1",
    "(cherry picked from a)",
  );
  const suffix = fc.constantFrom("", " (#12)", " [skip ci]");
  fc.assert(
    fc.property(line, suffix, fc.array(line), fc.array(trailer), (subject, tag, body, trailers) => {
      const message = [subject + tag, body.join("\n"), trailers.join("\n")].join("\n\n");
      expect(promptOf(message)).toBe(`${subject}\n\n${body.join("\n")}`.trim());
    }),
  );
});
