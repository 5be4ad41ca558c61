import { cpSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { sum } from "../../src/stats/summary.js";
import { runAct, stageAction } from "../support/github/act.js";
import { startFakeGitHub } from "../support/github/fake.js";
import { Project } from "../support/project.js";
import { startRealModel } from "../support/real-model.js";
import { commit } from "../support/repository.js";

let model: Awaited<ReturnType<typeof startRealModel>>;
beforeAll(async () => {
  model = await startRealModel();
});
afterAll(() => model.stop());

test("the demo runs on a real model, and the meter's tokens equal the server's", async () => {
  // The warm-up is no part of any trial, so its cost is measured apart. It is the same on a cold cache.
  const fresh = await startRealModel();
  const greeting = { messages: [{ role: "user", content: "Say OK." }], max_tokens: 1 };
  await fetch(`${fresh.url}/chat/completions`, { method: "POST", body: JSON.stringify(greeting) });
  const warmUp = await fresh.counted();
  await fresh.stop();

  const project = new Project();
  const args = ["demo", "--model", "smollm2", "--base-url", model.url, "--repeats", "1", "--out", "out"];
  const { exitCode, stdout, stderr } = await project.cli(args);
  console.log(stderr, stdout);
  const trials = project.trials();
  expect(exitCode).toBe(0);
  expect(trials).toHaveLength(24);
  expect(trials.filter((trial) => trial.arm === "docs").map((trial) => trial.exposure.offered)).toEqual(
    Array(12).fill(true),
  );
  expect(sum(trials.map((trial) => trial.tools.calls ?? 0))).toBeGreaterThan(0);
  expect(await model.counted()).toEqual({
    uncachedInput:
      warmUp.uncachedInput + sum(trials.map(({ usage }) => Number(usage.input) - Number(usage.cachedInput))),
    output: warmUp.output + sum(trials.map(({ usage }) => Number(usage.output))),
  });
});

test("under act, from a copy without node_modules, the action posts two of those tasks on a pull request", async () => {
  const github = await startFakeGitHub();
  const project = new Project();
  cpSync(await stageAction(github.scratch), project.folder, {
    recursive: true,
    filter: (path) => !path.includes(".github"),
  });
  const bench = parse(project.read("scenarios/demo/liftbench.yaml"));
  const steps = [{ uses: "actions/checkout@v5" }, { uses: "./", with: { config: "scenarios/demo" } }];
  const sha = commit(project, {
    "scenarios/demo/liftbench.yaml": stringify({
      ...bench,
      repeats: 1,
      tasks: ["tasks/ask-l*"],
      models: { smollm2: { "base-url": model.url } },
    }),
    ".github/workflows/bench.yml": stringify({
      on: "pull_request",
      jobs: { bench: { "runs-on": "self-hosted", steps } },
    }),
  });
  const { exitCode, log } = await runAct({ run: github.addRun({ sha }), repo: project.folder });
  expect(exitCode, log).toBe(0);
  expect(github.comments.map((comment) => comment.body)).toEqual([
    expect.stringMatching(/smollm2[\s\S]*\| docs \| \d+\/2 /),
  ]);
  expect(
    `${github.artifactFiles(github.artifacts[0]?.name ?? "").get("trials.jsonl")}`.trim().split("\n"),
  ).toHaveLength(4);
  expect(github.violations).toEqual([]);
  await github.close();
});
