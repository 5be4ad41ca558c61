import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULES } from "../../support/arm-parts.js";
import { calling } from "../../support/model.js";
import { benchOf, coding, runOnce } from "../../support/project.js";
import { commit } from "../../support/repository.js";

const OLDER = RULES.replace(/Run the.*\n/, "");
const tasks = [coding([{ run: "true" }])];
const bash = (command: string) => calling(["bash", { command }]);
const WITHOUT = { files: { "AGENTS.md": null } };

describe("an arm's files", () => {
  test("are added, replaced and removed in a clean repository, and stay out of the diff and the grading", async () => {
    const files = { "a.txt": "mine.txt", "docs/": "guide/", "old.txt": null, "deep/new [1].txt": "mine.txt" };
    const { trial, model } = await runOnce(
      bash("git status --short; git checkout -q .; git ls-files; cat a.txt; echo x >docs/own.md"),
      {
        arms: { ours: { files } },
        tasks: [
          coding([{ run: "grep one a.txt && ls old.txt docs/stale.md docs/own.md && ! ls docs/new.md" }]),
        ],
      },
      { "mine.txt": "mine\n", "guide/new.md": "New.", "fixture/old.txt": "", "fixture/docs/stale.md": "" },
    );
    expect(model.requests[1]?.results[0]?.trim()).toBe("a.txt\ndeep/new [1].txt\ndocs/new.md\nmine");
    expect(trial).toMatchObject({ outcome: "pass", diff: { files: 1, lines: 1 } });
  });

  test("are the agent's work once it changes them", async () => {
    const { trial } = await runOnce(
      bash("echo more >>AGENTS.md"),
      {
        arms: { ours: { files: { "AGENTS.md": "AGENTS.md" } } },
        tasks: [coding([{ run: "grep more AGENTS.md" }])],
      },
      { "AGENTS.md": RULES },
    );
    expect(trial.outcome).toBe("pass");
  });

  test("reach only their own arm, with what they import, though the fixture has an older copy", async () => {
    const { trials, model, project } = await runOnce(
      () => "done",
      {
        arms: { baseline: WITHOUT, ours: { extends: "baseline", files: { "AGENTS.md": "AGENTS.md" } } },
        tasks,
      },
      {
        "AGENTS.md": `${RULES}See @docs/style.md, not \`@no.md\`.`,
        "docs/style.md": "Use serifs.",
        "no.md": "Never.",
        "fixture/docs/style.md": "Use any font.",
        "fixture/AGENTS.md": OLDER,
      },
    );
    const systems = model.requests.map(({ system }) =>
      ["three spaces", "linter", "serifs", "Never."].filter((text) => system.includes(text)),
    );
    expect(systems.sort()).toEqual([[], ["three spaces", "linter", "serifs"]]);
    expect(trials.find(({ arm }) => arm === "ours")?.exposure).toMatchObject({ offered: true, used: true });
    expect((await project.cli(["check", "--offline", "--arm", "ours"])).stdout).toContain(
      "changes the files of the workspace",
    );
    project.write({ "docs/style.md": "Use no serifs." });
    expect((await project.run()).stderr).toContain('the arm "ours" (its files)');
  });

  test("the built-in agent reads the fixture's AGENTS.md only if some arm removes it", async () => {
    const readers = async (baseline: object) => {
      const arms = { baseline, plain: {} };
      const { model } = await runOnce(() => "done", { arms, tasks }, { "fixture/AGENTS.md": RULES });
      return model.requests.filter(({ system }) => system.includes("three spaces")).length;
    };
    expect([await readers({}), await readers(WITHOUT)]).toEqual([0, 1]);
  });

  test("come from the base in an arm with ref", async () => {
    const ours = { files: { "AGENTS.md": "AGENTS.md" } };
    const { project, model } = await benchOf(() => "done", {
      arms: { ours, before: { extends: "ours", ref: "HEAD" } },
    });
    commit(project, { "AGENTS.md": OLDER });
    project.write({ "AGENTS.md": RULES });
    await project.run();
    expect(model.requests.map(({ system }) => system.includes("linter")).sort()).toEqual([false, true]);
    expect(project.trials()).toMatchObject([{ outcome: "pass" }, { outcome: "pass" }]);
  });

  test("that the agent does not load are graded, and named before and after the run", async () => {
    const arms = { baseline: {}, ours: { files: { "CLAUDE.md": "CLAUDE.md" } } };
    const { stderr, project } = await runOnce(() => "done", { arms, tasks }, { "CLAUDE.md": RULES });
    expect(stderr).toContain('Add "AGENTS.md: CLAUDE.md"');
    expect(project.report().comparisons[0]).toMatchObject({
      used: { count: 0, of: 1 },
      notes: expect.arrayContaining([expect.stringContaining("did not load the file CLAUDE.md")]),
    });
  });

  test("are never written through a link that leaves the workspace", async () => {
    const { project } = await benchOf(
      () => "done",
      { arms: { a: { files: { "out/x.md": "x.md" } } }, tasks },
      { "x.md": "" },
    );
    symlinkSync(project.home, project.path("fixture/out"));
    expect((await project.run()).stderr).toContain('a link leads "out/x.md" out of the workspace');
    expect(project.has("fixture/out/x.md")).toBe(false);
  });
});

describe("a fixture's own copy of an arm's instructions, one line older", () => {
  const files = { "CLAUDE.md": RULES, "fixture/CLAUDE.md": OLDER };
  const arms = { baseline: {}, ours: { instructions: "CLAUDE.md" } };
  const CURE = 'Give "baseline" the key "files: {CLAUDE.md: null}"';

  test("stops check and a run before any request, if the agent would load it", async () => {
    const { project, model } = await benchOf(
      () => "done",
      { agent: "claude", arms, tasks },
      { ...files, "bin/claude": "#!/bin/sh\necho 2.1.358" },
    );
    const env = { PATH: `${project.path("bin")}:${process.env.PATH}` };
    expect(await project.cli(["check", "--offline"], env)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(CURE),
    });
    expect(await project.run([], env)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(CURE) });
    expect(model.requests).toEqual([]);
  });

  test("is named in the report, if the agent could only read it", async () => {
    const { stderr, stdout } = await runOnce(() => "done", { arms, tasks }, files);
    expect(stderr).toContain(CURE);
    expect(stdout).toContain("the fixture had its own copy of much of the instructions CLAUDE.md");
  });

  test("makes a trial invalid, if the user's own agent puts it into the prompt", async () => {
    const agent = `
      import { readFileSync as read } from "node:fs";
      const { OPENAI_BASE_URL, OPENAI_API_KEY, LIFTBENCH_ARM } = process.env;
      const content = read("CLAUDE.md", "utf8") + JSON.parse(read(LIFTBENCH_ARM)).instructions;
      await fetch(OPENAI_BASE_URL + "/chat/completions", {
        method: "POST",
        headers: { authorization: "Bearer " + OPENAI_API_KEY, "content-type": "application/json" },
        body: JSON.stringify({ messages: [{ role: "system", content }] }),
      });`;
    const { trials } = await runOnce(
      () => "done",
      { agent: { command: "node agent.mjs" }, arms, tasks },
      { ...files, "agent.mjs": agent },
    );
    expect(trials.find(({ arm }) => arm === "baseline")).toMatchObject({
      outcome: "invalid",
      reason: expect.stringContaining('remove that file from this arm with "files"'),
    });
  });
});
