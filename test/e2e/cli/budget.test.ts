import { describe, expect, test } from "vitest";
import { type Script, startModel, USAGE } from "../../support/model.js";
import { benchOf, CHAT, runOnce } from "../../support/project.js";
import { ARMS, helped, TASKS } from "../../support/pull-request.js";

describe("cost and budget", () => {
  async function priced(script: Script, price: object | undefined, bench: object = {}) {
    const { project, model, save } = await benchOf(script, bench);
    save({ models: { m: { "base-url": model.url, price } } });
    return { project, ...(await project.run()) };
  }

  test("an arm that saves tokens can cost more, and the verdict goes by the cost", async () => {
    let replies = 0;
    const usageOf = (isArm: boolean) =>
      isArm ? { prompt_tokens: 200, completion_tokens: 400 } : { prompt_tokens: 1000, completion_tokens: 20 };
    const { project } = await priced(
      ({ system }) => ({ text: `done ${++replies}`, usage: usageOf(system !== "") }),
      { input: 1, output: 15 },
      { repeats: 10, arms: ARMS, tasks: TASKS },
    );
    expect(project.report().comparisons).toMatchObject([
      {
        verdict: "SKIP",
        spend: { metric: "costUsd", baseline: expect.closeTo(0.0013, 9), arm: expect.closeTo(0.0062, 9) },
        metrics: { tokens: { change: expect.closeTo(600 / 1020 - 1) } },
      },
    ]);
  });

  test("what the provider reports goes before the price, and a GPU-hour is billed by the time", async () => {
    const reported = await priced(() => ({ text: "done", usage: { ...USAGE, cost: 2 } }), {
      input: 1,
      output: 1,
    });
    const [hourly] = (await priced(() => "done", { "gpu-hour": 3600 })).project.trials();
    expect(reported.project.trials()[0]?.costUsd).toBe(2);
    expect(hourly?.costUsd).toBeCloseTo(Number(hourly?.wallMs) / 1000, 9);
  });

  test("a question that a budget left open needs the rest of the run, and not more tasks", async () => {
    const bench = { budget: { tokens: 300 }, repeats: 5, arms: ARMS, tasks: TASKS };
    const { project } = await priced(helped, { input: 1, output: 1 }, bench);
    expect(project.report().comparisons[0]?.headline).toMatch(/^Resume the run before/);
  });

  test.each([{ tokens: 2500 }, { cost: 0.0025 }])(
    "a budget of %j stops at a block's end, reports what it has, and resumes",
    async (budget) => {
      const { project, exitCode } = await priced(
        helped,
        { input: 1, output: 1 },
        { budget, repeats: 5, arms: ARMS, tasks: TASKS },
      );
      expect(exitCode).toBe(0);
      expect(project.trials()).toHaveLength(24);
      expect(project.report()).toMatchObject({
        verdict: "ADOPT",
        comparisons: [
          { notes: expect.arrayContaining([expect.stringContaining("stopped at its budget with 8 pairs")]) },
        ],
      });
      await project.run();
      expect(project.report()).toMatchObject({
        cells: [{ trials: 20 }, { trials: 20 }],
        notes: [expect.stringContaining("second look")],
      });
    },
  );

  test("a model that the budget never reached keeps the verdict open", async () => {
    const { project, model, save } = await benchOf(helped, {
      budget: { tokens: 2600 },
      repeats: 3,
      arms: ARMS,
      tasks: TASKS,
    });
    save({ models: { m: { "base-url": model.url }, n: { "base-url": model.url } } });
    await project.run();
    expect(project.report().verdicts).toMatchObject([
      { verdict: "INCONCLUSIVE", summary: expect.stringMatching(/^ADOPT on m .*on n \(not run\)/) },
    ]);
  });

  test("a budget in time stops a run too, and one that cannot be counted is refused", async () => {
    expect(
      (await priced(helped, undefined, { budget: { time: "1ms" }, repeats: 5 })).project.trials().length,
    ).toBeLessThan(3);
    expect(await priced(helped, undefined, { budget: { cost: 5 }, repeats: 5 })).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining('Give the model a "price"'),
    });
  });
});

test("judges spend from the budget", async () => {
  const judge = await startModel(() => ({
    text: '{"result": "pass"}',
    usage: { prompt_tokens: 5000, completion_tokens: 10 },
  }));
  const { trials } = await runOnce(() => "done", {
    repeats: 5,
    budget: { tokens: 1000 },
    judges: { j: { "base-url": judge.url } },
    tasks: [{ ...CHAT, gates: [{ judge: { judges: ["j"], rubric: "Polite?" } }] }],
  });
  expect(trials).toHaveLength(1);
});
