import { describe, expect, test } from "vitest";
import { calling, type Script } from "../../support/model.js";
import { benchOf, coding, runOnce, testServer } from "../../support/project.js";
import { commit } from "../../support/repository.js";

const TOOL = { "bin/frob": '#!/bin/sh\necho "frobbed $MODE $FROB_TOKEN"' };
const KEY = "dummy-key-0123456789";
const tool = {
  path: "bin",
  env: { MODE: "fast", FROB_TOKEN: "${GIVEN}" },
  instructions: "You can run frob.",
};

describe("an arm's path and env", () => {
  test("reach its agent's commands, and no other arm, server or gate", async () => {
    const mcp = { s: testServer("plain") };
    const { project, model } = await runOnce(
      calling(["bash", { command: "frob" }], ["s__count", { env: true }]),
      {
        arms: { baseline: { mcp }, tool: { ...tool, mcp } },
        tasks: [coding([{ run: '! command -v frob && test -z "$MODE"' }])],
      },
      TOOL,
      { GIVEN: KEY },
    );
    const results = model.requests.filter(({ turn }) => turn === 2).map(({ results }) => results);
    expect(results.map(([first]) => first?.includes(`frobbed fast ${KEY}`)).sort()).toEqual([false, true]);
    expect(results.map(([, second]) => second).join()).not.toMatch(/MODE|programs/);
    expect(project.report().cells).toMatchObject([{ passed: 1 }, { passed: 1, used: { count: 1, of: 1 } }]);
    expect(project.everything()).not.toContain(KEY);
    expect((await project.cli(["check", "--offline"], { GIVEN: KEY })).stdout).toContain(
      "changes the programs on its path",
    );
  });

  test("count a use when the program ran, and not when a command names it", async () => {
    const commands = ["echo frob; command -v frob", "echo frob >s.sh; sh s.sh", "true"];
    const script: Script = ({ prompt, turn }) => (turn ? "done" : { calls: [["bash", { command: prompt }]] });
    const tasks = commands.map((prompt, id) => coding([{ run: "true" }], { id: `t${id}`, prompt }));
    const { trials, stdout } = await runOnce(script, { arms: { tool: { path: "bin" } }, tasks }, TOOL);
    expect(trials.filter(({ exposure }) => exposure.used).map(({ task }) => task)).toEqual(["t1"]);
    expect(stdout).toContain("Programs used in the trials of tool: frob in 1 of 3.");
  });

  test("keep a program's input, exit status and signals", async () => {
    const files = {
      "bin/echoes": "#!/bin/sh\ncat; exit 7",
      "bin/waits": "#!/bin/sh\necho $$ >pid; exec sleep 60",
    };
    const command = `echo hi | echoes; echo $?
      waits & until [ -s pid ]; do sleep 0.05; done; kill $!
      while grep -qs 'State:.[RS]' /proc/$(cat pid)/status; do sleep 0.05; done; echo ended`;
    const bench = { arms: { tool: { path: "bin" } }, tasks: [coding([{ run: "true" }])], timeout: "20s" };
    const { model, stdout } = await runOnce(calling(["bash", { command }]), bench, files);
    expect(model.requests[1]?.results[0]?.trim()).toBe("hi\n7\nended");
    expect(stdout).toContain("every run of the program echoes ended");
  });

  test("run the base's program in an arm with ref, and do not resume after it changes", async () => {
    const arms = { tool: { path: "bin" }, before: { extends: "tool", ref: "HEAD" } };
    const { project, model } = await benchOf(calling(["bash", { command: "frob" }]), {
      arms,
      tasks: [coding([{ run: "true" }])],
    });
    commit(project, TOOL);
    project.write({ "bin/frob": "#!/bin/sh\necho new" });
    await project.run();
    expect(model.requests.flatMap(({ results }) => results.map((text) => text.trim())).sort()).toEqual([
      "frobbed",
      "new",
    ]);
    project.write({ "bin/frob": "#!/bin/sh\necho newer" });
    expect((await project.run()).stderr).toContain('the arm "tool" (its path)');
  });

  test("a Python that uv downloads for a build is not put into the build's temporary home", async () => {
    const build = 'echo "$HOME" > home.txt; echo "$UV_PYTHON_INSTALL_DIR" > pythons.txt';
    const { project } = await benchOf(() => "done", { arms: { built: { build } } });
    await project.cli(["check", "--offline"]);
    const [home, pythons] = [project.read("home.txt").trim(), project.read("pythons.txt").trim()];
    expect(pythons).toMatch(/^\//);
    expect(pythons).not.toContain(home);
  });

  test("check names a program that is missing or cannot start, and one that the baseline has too", async () => {
    const arms = {
      baseline: {},
      absent: { path: "nowhere" },
      built: { path: "made", build: "mkdir -p made && cp bin/git made/frob" },
      plain: { path: "plain" },
      twice: { path: "bin" },
    };
    const files = {
      "plain/frob": "#!/bin/sh",
      "bin/git": "#!/bin/sh",
      "bin/odd": "#!/usr/bin/env -S nosuch -x\n",
    };
    const { project, model } = await benchOf(() => "done", { arms }, files);
    const { exitCode, stdout } = await project.cli(["check", "--offline"]);
    expect(exitCode).toBe(1);
    for (const text of [
      '"nowhere" in "path" is not a folder',
      "frob is not executable",
      'odd needs "nosuch"',
      'a shell only in a task with a "fixture"',
      '"baseline" can run git too',
    ])
      expect(stdout).toContain(text);
    expect(stdout).toMatch(/^3 problems/m);
    expect((await project.run()).exitCode).toBe(3);
    expect(model.requests).toEqual([]);
  });
});
