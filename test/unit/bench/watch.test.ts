import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import type { Arm } from "../../../src/bench/bench.js";
import { loadBench } from "../../../src/bench/load.js";
import { namedFilesTest } from "../../../src/bench/named-files.js";
import { lacksWatch, watchTest } from "../../../src/bench/watch.js";
import { checkWatch } from "../../../src/check/watch.js";
import { Fingerprints } from "../../../src/run/fingerprints.js";
import { Secrets } from "../../../src/system/secrets.js";
import { CHAT, type Files, Project } from "../../support/project.js";
import { commit } from "../../support/repository.js";

/** A bench in the folder `bench`, and its last arm. */
function load(arms: object, more: object = {}, files: Files = {}) {
  const written = { models: { m: { provider: "simulated" } }, arms, tasks: [CHAT], ...more };
  const project = new Project({ "bench/liftbench.yaml": stringify(written), ...files });
  const bench = loadBench(project.path("bench"));
  return { project, bench, arm: bench.arms.at(-1) as Arm };
}

describe("watch", () => {
  test.each([
    [["src/**"], "bench/src/.hidden/a.js", true],
    [["src/**"], "src/a.js", false],
    [["../src/**"], "src/a.js", true],
    [["../**/*.js"], "bench/a.js", true],
    [["./src/"], "bench/src/deep/a.js", true],
    [["src"], "bench/src-old/a.js", false],
    [["packages/*"], "bench/packages/a/index.js", true],
    [["*.{js,ts}"], "bench/a.ts", true],
    [["*.js"], "bench/src/a.js", false],
    [["app/[id]/page.js"], "bench/app/[id]/page.js", true],
    [["submodule/src/**"], "bench/submodule", true],
    [["**/*.js"], "bench/submodule", true],
    [["**", "!*.md"], "bench/README.md", false],
    [["**", "!*.md", "AGENTS.md"], "bench/AGENTS.md", true],
    [["**", "!submodule/docs/**"], "bench/submodule", true],
    [[], "bench/a.js", false],
  ])("%j matches %s: %s", (watch, path, expected) => {
    const { project, bench, arm } = load({ a: { watch } }, {}, { "bench/submodule/a.js": "" });
    expect(watchTest(arm, bench)(project.path(path))).toBe(expected);
  });

  test("is inherited, and joined with the arm's own", () => {
    const { arm } = load({ a: { watch: ["a"] }, b: { extends: "a" }, c: { extends: "b", watch: ["c"] } });
    expect(arm.watch).toEqual(["a", "c"]);
  });

  test("cannot start with an exclusion, which would watch nothing", () => {
    expect(() => load({ a: { watch: ["!README.md"] } })).toThrow('Start the list with "**".');
  });

  test("is no part of the arm's fingerprint", async () => {
    const { bench } = load({ a: {}, b: { watch: ["src/**"] } });
    const prints = new Fingerprints(bench, new Secrets());
    const [plain, watching] = await Promise.all(bench.arms.map((arm) => prints.ofArm(arm)));
    expect(watching?.hash).toBe(plain?.hash);
  });

  test.each([
    [{ mcp: { s: { url: "https://docs.invalid" } } }, {}, true],
    [{ mcp: { s: { url: "https://docs.invalid" } }, watch: [] }, {}, false],
    [{}, { agent: { command: "./agent.sh" } }, true],
    [{ instructions: "Try hard." }, {}, false],
  ])("is lacking in %j of %j: %s", (written, more, expected) => {
    const { bench, arm } = load({ a: written }, more);
    expect(lacksWatch(arm, bench)).toBe(expected);
  });
});

describe("the files that a bench names", () => {
  const files = {
    "hints.md": "Try hard.",
    "skill/SKILL.md": "---\ndescription: Helps.\n---\n",
    "servers.json": JSON.stringify({ mcpServers: { s: { command: "node", args: ["${AT:-.}/s.js", "."] } } }),
    "bench/opencode.json": '{"provider": {"own": {"name": "{file:name.txt}"}}}',
    "tasks/a/task.yaml": stringify({
      ...CHAT,
      fixture: "../../app",
      hidden: "../../secret",
      reference: "../../a.patch",
    }),
    "tasks/old/task.yaml": stringify({ ...CHAT, id: "old", fixture: "../..", ref: "a".repeat(40) }),
    "app/a.js": "",
    "secret/a.js": "",
    "a.patch": "",
  };
  const arm = {
    instructions: "../hints.md",
    skills: ["../skill"],
    mcp: "../servers.json",
    build: "sh make.sh",
  };
  const more = {
    agent: "opencode",
    models: { m: { provider: "own" }, served: { provider: "vllm", serve: { start: "sh serve.sh" } } },
    tasks: ["../tasks/*", { ...CHAT, id: "inline" }],
  };
  const isNamed = (path: string) => {
    const { project, bench } = load({ arm }, more, files);
    return namedFilesTest(bench)(project.path(path));
  };

  test.each([
    ...["bench/liftbench.yaml", "bench/.env", "bench/opencode.json", "bench/name.txt", "bench/make.sh"],
    ...["bench/serve.sh", "hints.md", "skill/notes/new.md", "servers.json", "s.js", "app/new.js"],
    ...["secret/a.js", "a.patch", "tasks/a/notes.md", "tasks/deleted/task.yml"],
  ])("include %s", (path) => expect(isNamed(path)).toBe(true));

  test.each(["README.md", "bench/README.md", "application/a.js"])("leave out %s", (path) =>
    expect(isNamed(path)).toBe(false),
  );
});

describe("check", () => {
  test.each([true, false])(
    "warns of a pattern that matches no file (in a repository: %s)",
    async (hasGit) => {
      const { project, bench, arm } = load(
        { a: { watch: ["src/**", "scr/**", "!gone"] } },
        {},
        { "bench/src/a.js": "" },
      );
      if (hasGit) commit(project);
      expect(await checkWatch(arm, bench)).toEqual([
        { level: "warning", text: expect.stringMatching(/^"scr\/\*\*" in "watch" matches no file/) },
      ]);
    },
  );

  test("warns of an arm that lacks the watch that another has", async () => {
    const { bench, arm } = load({ a: { watch: [] }, b: { build: "make" } });
    expect(await checkWatch(arm, bench)).toMatchObject([{ text: expect.stringContaining('has no "watch"') }]);
  });

  test("says nothing of a bench that has no watch", async () => {
    const { bench, arm } = load({ b: { build: "make" } });
    expect(await checkWatch(arm, bench)).toEqual([]);
  });
});
