import { execSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { SILENT } from "../../../src/system/log.js";
import { applyPatch, takePatch } from "../../../src/workspace/patch.js";
import type { Workspace } from "../../../src/workspace/workspace.js";
import { Workspaces } from "../../../src/workspace/workspaces.js";
import { Project } from "../../support/project.js";
import { fc } from "../../support/seeded.js";

const workspaces = new Workspaces(new Set(), new AbortController().signal, SILENT);
afterAll(() => workspaces.close());

const { folder } = new Project({
  a: "one\ntwo\nthree\n",
  "d/b": "crlf\r\n",
  "d/e/ü ñ": Buffer.from([0, 1, 2]),
  ".gitattributes": "* text=auto eol=lf\na binary\n",
  ".gitignore": "*.log\n",
});
const fixture = { fixture: folder, setup: undefined };
const sh = (command: string, { folders }: Workspace) =>
  execSync(command, {
    cwd: folders.work,
    env: { PATH: process.env.PATH, HOME: folders.home },
    stdio: "ignore",
  });

function contentsOf(root: string, path = ""): [string, string][] {
  const full = join(root, path);
  const stats = lstatSync(full);
  if (path.endsWith(".git")) return [];
  if (stats.isDirectory()) return readdirSync(full).flatMap((name) => contentsOf(root, join(path, name)));
  return [
    [
      path,
      stats.isSymbolicLink() ? readlinkSync(full) : `${stats.mode & 0o100} ${readFileSync(full, "hex")}`,
    ],
  ];
}

test.each([
  ["nothing", "touch a; echo x > debug.log", [], 0, 0],
  ["a new and a deleted file", "echo x > :new; rm a", [":new", "a"], 2, 4],
  ["a rename", "mv a z", ["a", "z"], 1, 0],
  ["a binary file", "printf '\\0\\7' > 'd/e/ü ñ'", ["d/e/ü ñ"], 1, 0],
  ["a mode", "chmod +x a", ["a"], 1, 0],
  ["line ends alone", "echo crlf > d/b", ["d/b"], 1, 2],
  ["committed work", "echo four >> a; git commit -am work", ["a"], 1, 1],
  ["work after .git is gone", "rm -rf .git; echo four >> a", ["a"], 1, 1],
  ["a file hidden by a new ignore rule", "echo x > z; echo z >> .gitignore", [".gitignore", "z"], 2, 2],
  ["a nested repository", "git init -q n; echo x > n/f", ["n/f"], 1, 1],
  [
    "an edit that keeps size and mtime",
    "cp -p a ../t; printf ONE | dd of=a conv=notrunc; touch -r ../t a",
    ["a"],
    1,
    2,
  ],
])("the diff of %s is exact", async (_, command, paths, files, lines) => {
  using workspace = await workspaces.borrow(fixture);
  sh(command, workspace);
  expect(await takePatch(workspace, [])).toMatchObject({ paths, files, lines });
});

test("folders that are too deep fail a trial, unless they are ignored", async () => {
  const deep = Array(7).fill("x".repeat(99)).join("/");
  const patchOf = async (top: string) => {
    using workspace = await workspaces.borrow(fixture);
    sh(`mkdir -p ${top}/${deep}; echo x > ${top}/${deep}/f; echo four >> a`, workspace);
    return await takePatch(workspace, ["build/"]);
  };
  for (const top of ["node_modules", "build"]) expect((await patchOf(top)).paths).toEqual(["a"]);
  await expect(patchOf("src")).rejects.toThrow("a path of over 600 bytes");
});

test("after any edits, a reset gives the fixture back and the patch gives the edits back", async () => {
  const path = fc.constantFrom("a", "d", "d/b", "d/e", "a/x", "n/m");
  const edit = fc.oneof(
    path.map((p) => `rm -rf ${p}`),
    path.map((p) => `mkdir -p $(dirname ${p}); echo more >> ${p}`),
    path.map((p) => `rm -rf ${p}; printf 'x\\0\\377' > ${p}`),
    path.map((p) => `rm -rf ${p}; ln -s nowhere ${p}`),
    path.map((p) => `rm -rf ${p}; mkdir -p ${p}; printf 'caf\\351 \\r\\n' > ${p}/b`),
    path.map((p) => `chmod +x ${p}`),
    fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 5 }), async (edits) => {
      using workspace = await workspaces.borrow(fixture);
      const { work } = workspace.folders;
      sh(`${edits.join("; ")}; true`, workspace);
      const edited = contentsOf(work);
      const patch = await takePatch(workspace, []);
      await workspace.reset();
      expect(contentsOf(work)).toEqual(contentsOf(folder));
      await applyPatch(workspace, patch.bytes);
      expect(contentsOf(work)).toEqual(edited);
    }),
    { numRuns: 60 },
  );
});
