import { describe, expect, test } from "vitest";
import { sampling, startModel } from "../../support/model.js";
import { benchOf, CHAT } from "../../support/project.js";
import { commit } from "../../support/repository.js";

const tasks = ["a", "b", "c", "d"].map((id) => ({ ...CHAT, id, prompt: id }));
const arms = { baseline: {}, small: { model: "q4" } };

/** Two servers that know their models by one name. */
async function twoModels(smallSays: string, bench: object = {}, entry = (_name: string) => ({})) {
  const small = await startModel(sampling(() => smallSays));
  const { project, model: big, save } = await benchOf(sampling(() => "done"));
  const models = {
    big: { "base-url": big.url, model: "qwen", ...entry("big") },
    q4: { "base-url": small.url, model: "qwen", ...entry("q4") },
  };
  save({ models, arms, tasks, repeats: 3, ...bench });
  return { project, big, small, models, save };
}

describe("an arm that names a model", () => {
  test("is compared with the baseline's model, block by block, and shares no reply with it", async () => {
    const { project, big, small } = await twoModels("no");
    const { stdout } = await project.run();
    expect([big.requests.length, small.requests.length]).toEqual([12, 12]);
    expect(project.report().comparisons).toMatchObject([
      {
        verdict: "SKIP",
        models: { baseline: "big", arm: "q4" },
        spend: { metric: "wallMs" },
        metrics: { tokens: { change: null } },
      },
    ]);
    expect(stdout).toContain("Do not use small with q4, as it passes less often");
    expect(stdout).toMatch(/q4 +small +0\/12/);
    expect(stdout).not.toContain("in turn");
    expect((await project.cli(["check", "--offline"])).stdout).toContain("changes the model to q4");
    expect((await project.cli(["replay", "out", "--out", "again", "--task", "a"])).exitCode).toBe(0);
  });

  test("takes turns with it on one machine, with two switches, and says what that costs", async () => {
    const served = (name: string) => ({
      lock: false,
      serve: { start: `echo ${name} >>log`, stop: "echo off >>log" },
    });
    const { project } = await twoModels("done", {}, served);
    const { stdout } = await project.run();
    expect(project.read("log").trim().split("\n")).toEqual(["big", "off", "q4", "off", "big", "off"]);
    expect(project.report().comparisons[0]?.pairs.compared).toBe(12);
    expect(stdout).toContain("did not run back to back");
  });

  test("takes turns with it on one server, under whichever name that is addressed", async () => {
    const { project, big, models, save } = await twoModels("done");
    const q4 = { "base-url": big.url.replace("127.0.0.1", "localhost"), model: "q4" };
    save({ models: { ...models, q4 }, arms, tasks });
    expect((await project.run()).stdout).toContain("did not run back to back");
  });

  test("finishes the pairs that have begun when the budget is spent in the first model's turn", async () => {
    const { project } = await twoModels("done", { budget: { tokens: 300 } }, () => ({
      lock: false,
      serve: { start: "true" },
    }));
    await project.run();
    expect(project.report().cells).toMatchObject([{ trials: 3 }, { trials: 3 }]);
  });

  test("asks the base's model in an arm with ref, if a pull request changes it", async () => {
    const edited = { ...arms, before: { extends: "small", ref: "HEAD" } };
    const { project, big, small, models, save } = await twoModels("no", { arms: edited });
    commit(project);
    save({
      models: { ...models, q4: { "base-url": big.url, model: "q8" } },
      arms: edited,
      tasks,
      repeats: 3,
    });
    await project.run();
    expect(small.requests).toHaveLength(12);
    expect(project.report().comparisons[1]).toMatchObject({
      effect: "better",
      models: { baseline: "q4@HEAD", arm: "q4" },
    });
  });
});
