import { appendFileSync, mkdirSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startTimeOf } from "../../../src/process/process-table.js";
import { calling, hang } from "../../support/model.js";
import { benchOf, CHAT, coding, testServer, until } from "../../support/project.js";

const ARMS = { baseline: null, terse: { instructions: "terse.md" } };
const FILES = { "terse.md": "Be brief." };

describe("results", () => {
  test("after kill -9 and a torn line, each trial stands once and the totals are whole", async () => {
    let left = 3;
    const { project, model } = await benchOf(
      () => (left-- === 0 ? hang : "done"),
      { repeats: 3, arms: ARMS },
      FILES,
    );
    const doomed = project.spawnRun();
    await until(() => model.requests.length === 4);
    doomed.kill("SIGKILL");
    await doomed;
    expect(project.trials()).toHaveLength(3);
    appendFileSync(project.path("out/trials.jsonl"), '{"format":1,"id":"m__terse__ch');

    const { exitCode, stderr } = await project.run();
    expect(exitCode).toBe(0);
    expect(model.requests).toHaveLength(7);
    expect(stderr).toMatch(/trials.jsonl:4: The last line was cut short[\s\S]*3 of 6 trials are left/);
    expect(new Set(project.trials().map((trial) => trial.id)).size).toBe(6);
    expect(project.report().cells).toMatchObject(
      Array(2).fill({ trials: 3, passed: 3, mean: { tokens: 110 } }),
    );
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGKILL", undefined],
  ] as const)("%s leaves no process, folder or half-done trial behind", async (signal, code) => {
    const { project, save } = await benchOf((request) =>
      calling(["bash", { command: `sleep 600 & echo $! >> '${project.path("pids")}'; wait` }])(request),
    );
    save({
      arms: { only: { mcp: { s: testServer("parent", "pids") } } },
      tasks: [coding([{ run: "true" }])],
    });
    const pids = () => (project.has("pids") ? project.read("pids").trim().split("\n").map(Number) : []);
    const running = project.spawnRun();
    await until(() => pids().length === 5);
    running.kill(signal);
    expect((await running).exitCode).toBe(code);
    const leftovers = () => [...pids().filter(startTimeOf), ...readdirSync(project.tmp)];
    if (signal === "SIGKILL") await until(() => leftovers().length === 0);
    expect(leftovers()).toEqual([]);
    expect(project.trials()).toEqual([]);
  });

  test("more repeats and more arms can be added, each with answers of its own", async () => {
    const { project, model, save } = await benchOf(() => "done", {}, FILES);
    await project.run();
    save({ arms: ARMS });
    await project.run(["--repeats", "2"]);
    await project.run(["--repeats", "2"]);
    expect(model.requests).toHaveLength(4);
    expect(model.warmUps).toHaveLength(2);
    expect(project.report().cells.map((cell) => cell.trials)).toEqual([2, 2]);
  });

  test("a changed arm, task or model is refused by name, and nothing is lost", async () => {
    const server = { command: "node", args: ["server.mjs", "${MODE}"] };
    const wrapper = { "server.mjs": 'import "./lib.mjs";', "lib.mjs": `import "${testServer("").args[0]}";` };
    const { project, model, save } = await benchOf(
      () => "done",
      {
        arms: { only: { instructions: "terse.md", mcp: { s: server } } },
        tasks: [coding([{ run: "true" }])],
      },
      { ...FILES, ...wrapper },
    );
    await project.run([], { MODE: "plain" });
    const before = project.everything();
    const refusal = async (MODE = "plain") => {
      const { exitCode, stderr } = await project.run(["--repeats", "2"], { MODE });
      return [exitCode, /a change to (.*)\. Undo/.exec(stderr)?.[1]];
    };
    expect(await refusal("paged")).toEqual([2, 'the arm "only" (its mcp)']);
    project.write({ "lib.mjs": "", "terse.md": "Be long.", "fixture/new": "" });
    save({ models: { m: { "base-url": model.url, model: "other" } } });
    expect(await refusal()).toEqual([
      2,
      'the model "m" (its model), the arm "only" (its mcp and instructions) and the task "code" (its fixture)',
    ]);
    expect(project.everything()).toBe(before);
  });

  test("a model whose name is a path in a variable is still that model", async () => {
    const { project, model, save } = await benchOf(() => "done");
    save({ models: { m: { "base-url": model.url, model: "${MODEL}" } } });
    await project.run([], { MODEL: "/models/small" });
    expect((await project.run([], { MODEL: "/models/large" })).stderr).toContain('the model "m" (its model)');
  });

  test("a second run on the same folder is turned away", async () => {
    const { project, model } = await benchOf(() => hang);
    const first = project.spawnRun();
    await until(() => model.requests.length === 1);
    const second = await project.run();
    first.kill("SIGINT");
    await first;
    expect(second.exitCode).toBe(2);
    expect(second.stderr).toContain(`Process ${first.pid} is writing`);
  });

  test("a write that fails ends the run and keeps the trials before it", async () => {
    const { project } = await benchOf(() => "done", { repeats: 3, tasks: [CHAT] });
    mkdirSync(project.path("out/trials/m__baseline__chat__2/traffic.jsonl"), { recursive: true });
    const { exitCode, stderr } = await project.run();
    expect(exitCode).toBe(3);
    expect(project.trials()).toHaveLength(1);
    expect(stderr).toContain("The finished trials are safe");
  });
});
