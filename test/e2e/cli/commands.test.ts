import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { calling, startModel } from "../../support/model.js";
import { REPO_ROOT } from "../../support/paths.js";
import { benchOf, CHAT, Project } from "../../support/project.js";

const STORED_DEMO = `${REPO_ROOT}/scenarios/demo/results`;

describe("the command line", () => {
  test("demo plays the real model's recorded run through the real server and gates, and says so", async () => {
    const [project, model] = [new Project(), await startModel()];
    const demo = await project.spawn(["demo", "--out", "out", "--concurrency", "2"], {
      OLLAMA_BASE_URL: model.url,
    });
    const stored = JSON.parse((await project.cli(["report", STORED_DEMO, "--format", "json"])).stdout);
    expect(demo.stdout).toMatch(/^ADOPT \(recorded replies\): Use docs with smollm3/m);
    expect(project.report().comparisons[0]?.summary).toBe(stored.comparisons[0].summary);
    expect([...model.warmUps, ...model.requests]).toEqual([]);
  });

  test("demo on the simulated model says everywhere that it is simulated", async () => {
    const project = new Project();
    const { exitCode, stdout } = await project.cli([
      "demo",
      "--model",
      "simulated",
      "--out",
      "out",
      "--concurrency",
      "2",
    ]);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^ADOPT \(simulated model\): Use docs with simulated/m);
    expect(project.report().cells).toMatchObject([
      { arm: "baseline", trials: 12, passed: 1 },
      { arm: "docs", trials: 12, passed: 12, used: { count: 12, of: 12 }, minimality: 1 },
    ]);
    for (const text of [stdout, project.read("out/report.md")]) expect(text).toMatch(/simulated model/i);
    expect([project.report(), ...project.trials()].every((record) => record.simulated)).toBe(true);
  });

  test("demo runs the same bench on a named model", async () => {
    const model = await startModel(calling());
    const project = new Project();
    const once = ["demo", "--repeats", "1", "--task", "retry-*"];
    await project.cli([
      ...once,
      "--out",
      "a",
      "--model",
      "org/name",
      "--base-url",
      model.url.replace("/v1", "/"),
    ]);
    await project.cli([...once, "--out", "b", "--model", "ollama/qwen3:8b"], { OLLAMA_BASE_URL: model.url });
    expect(model.requests.map(({ body }) => body.model)).toEqual([
      "org/name",
      "org/name",
      "qwen3:8b",
      "qwen3:8b",
    ]);
    // sources.json lists the files of liftbench itself, src/models/simulated.ts among them.
    for (const out of ["a", "b"]) rmSync(project.path(out, "sources.json"));
    expect(project.everything("a") + project.everything("b")).not.toMatch(/simulated(?!": ?false)/i);
  });

  test("--dry-run and list need no variable and touch nothing; a run needs only its own variables", async () => {
    const { project, model } = await benchOf(() => "done", {
      repeats: 2,
      arms: { baseline: null, docs: { mcp: { s: { url: "${DOCS_URL}" } } } },
      tasks: [CHAT, { ...CHAT, id: "other" }],
    });
    expect((await project.run(["--dry-run"])).stdout).toContain(
      "8 trials in 4 blocks: 1 model × 2 arms × 2 tasks × 2 repeats.",
    );
    expect((await project.cli(["list"])).stdout).toMatch(
      /baseline +nothing added \(the baseline\)\n +docs +server s/,
    );
    expect((await project.cli(["list", "tasks", "other"])).stdout).toContain("prompt: Say done.");
    const unset = await project.run();
    expect(unset.exitCode).toBe(2);
    expect(unset.stderr).toMatch(/^liftbench.yaml:\d+: The variable DOCS_URL is not set/);
    expect(project.has("out")).toBe(false);
    expect(model.warmUps).toEqual([]);
    expect((await project.run(["--arm", "base*", "--task", "other", "--shard", "2/2"])).exitCode).toBe(0);
    expect(project.trials().map((trial) => trial.id)).toEqual(["m__baseline__other__2"]);
  });

  test("concurrency runs that many blocks at once", async () => {
    const waiting: (() => void)[] = [];
    const { project } = await benchOf(
      () =>
        new Promise((answer) => {
          if (waiting.push(() => answer("done")) === 3) for (const release of waiting) release();
        }),
      { repeats: 3, concurrency: 3, timeout: "20s" },
    );
    await project.run();
    expect(project.report().cells).toMatchObject([{ passed: 3 }]);
  });

  test.each([
    [["run", "--task", "caht"], 'No task matches "caht". Did you mean "chat"?'],
    [["run", "--shard", "3/2"], '"3/2" is not a shard'],
    [["run", "--repeats", "0"], "1 or more"],
    [["run", "-c", "nowhere.yaml"], "nowhere.yaml does not exist"],
    [["rnu"], "Did you mean run?"],
    [["demo", "--model", "qwen"], 'Where is "qwen" served?'],
  ])("%j exits 2", async (args, message) => {
    const { project } = await benchOf(() => "");
    expect(await project.cli(args)).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
