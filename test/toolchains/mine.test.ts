import { readdirSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { type Files, Project } from "../support/project.js";
import { toolFolder } from "../support/real-model.js";
import { commit, git } from "../support/repository.js";

const PATH = ["sandbox", "pnpm"].map((name) => `${toolFolder(name)}/bin:`).join("") + process.env.PATH;
const ENV = { ...process.env, PATH, TMPDIR: undefined };

interface Language {
  start: Files;
  source: string;
  code: (functions: Record<string, number>) => string;
  testFile: (name: string) => string;
  test: (name: string, value: number) => string;
  /** The user's own way to run all tests, which must not stumble over the mined ones. */
  all?: string;
}

const each = (functions: Record<string, number>, write: (name: string, value: number) => string) =>
  Object.entries(functions)
    .map(([name, value]) => write(name, value))
    .join("");

const node = (start: Files, manifest: object): Language => ({
  start: {
    ...start,
    "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" }, ...manifest }),
  },
  source: "sample.js",
  code: (functions) => each(functions, (name, value) => `export function ${name}() { return ${value}; }\n`),
  testFile: (name) => `${name}.test.js`,
  test: (name, value) =>
    `import assert from "node:assert";\nimport test from "node:test";\nimport { ${name} } from "./sample.js";\ntest("it", () => assert.equal(${name}(), ${value}));\n`,
});

const LANGUAGES: Record<string, Language> = {
  pytest: {
    start: { "pyproject.toml": '[project]\nname = "liftbench-sample"\nversion = "1"\n' },
    source: "src/sample/__init__.py",
    code: (functions) => each(functions, (name, value) => `def ${name}():\n    return ${value}\n`),
    testFile: (name) => `tests/test_${name}.py`,
    test: (name, value) => `import sample\n\ndef test_it():\n    assert sample.${name}() == ${value}\n`,
    all: "PYTHONPATH=src python3 -m pytest",
  },
  "go test": {
    start: { "go.mod": "module sample\n\ngo 1.21\n" },
    source: "sample.go",
    code: (functions) =>
      `package sample\n${each(functions, (name, value) => `func ${name}() int { return ${value} }\n`)}`,
    testFile: (name) => `${name}_test.go`,
    test: (name, value) =>
      `package sample\nimport "testing"\nfunc Test_${name}(t *testing.T) { if ${name}() != ${value} { t.Fail() } }\n`,
    all: "go test ./...",
  },
  npm: node({}, {}),
  pnpm: node({}, { packageManager: "pnpm@10.18.0", dependencies: { "is-number": "7.0.0" } }),
};

test.each(Object.entries(LANGUAGES))(
  "a history with a merge and renames, tested by %s",
  async (_, language) => {
    const { source, code, testFile } = language;
    const project = new Project({}, "sample");
    const change = (functions: Record<string, number>, name: string, message: string, file = name) =>
      commit(
        project,
        { [source]: code(functions), [testFile(file)]: language.test(name, functions[name] ?? 0) },
        message,
      );
    commit(project, { ...language.start, [source]: code({ size: 1 }) }, "Start");
    change({ size: 2 }, "size", "The size must be 2, and it is 1");
    git(project, "switch", "--create", "side");
    change({ size: 2, weight: 7 }, "weight", "Tell how heavy a parcel is");
    git(project, "switch", "main");
    commit(project, { "README.md": "Parcels.\n" }, "Describe it");
    git(project, "merge", "--no-edit", "side");
    git(project, "mv", testFile("size"), testFile("extent"));
    change({ size: 3, weight: 7 }, "size", "The size has grown, and must be 3", "extent");

    const { stdout } = await project.cli(["mine", "--out", "tasks"], ENV);
    console.log(stdout);
    expect(stdout).toMatch(/3 tasks from 6 commits in .*; 1 with a prompt to mend/);
    expect(stdout).toContain("It is a merge");
    expect(stdout).toMatch(/flagged +tell-how-heavy.* the tests need "weight"/);
    project.write({
      "liftbench.yaml": "models: {m: {provider: simulated}}\nsandbox: required\ntasks: [tasks/*]\n",
    });
    const checked = await project.cli(["check", "--gradings", "1"], ENV);
    expect(checked.stdout).toContain("0 problems, 0 warnings.");
    expect(checked.stdout.match(/the reference passes and doing nothing fails/g)).toHaveLength(3);
    if (language.all) await execa("sh", ["-c", language.all], { cwd: project.folder });

    // A shallow clone is cut alike in every language, and each Go setup compiles the standard library.
    if (language === LANGUAGES["go test"]) return;
    const shallow = new Project({}, "shallow");
    git(shallow, "clone", "--depth=2", `file://${project.folder}`, ".");
    const cut = await shallow.cli(["mine", "--out", "tasks"], ENV);
    expect(cut.stdout).toContain("run git fetch --unshallow");
    expect(readdirSync(shallow.path("tasks"))).toEqual([expect.stringContaining("the-size-has-grown")]);
  },
);
