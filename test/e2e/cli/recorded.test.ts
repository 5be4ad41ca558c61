import { cpSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { armReading, asking, editBench } from "../../support/edits.js";
import type { Script } from "../../support/model.js";
import { benchOf, coding } from "../../support/project.js";

/** Records a run in which every trial passes. After that the model has drifted, and fails whenever it is asked. */
async function recordedThenDrifted(bench: object = {}) {
  let hasDrifted = false;
  const script: Script = (request) => {
    if (request.results.length > 0 || request.tools.length === 0) return hasDrifted ? "no" : "done";
    return asking(request);
  };
  const { project, model, save } = await editBench(script, bench);
  await project.cli(["run", "--out", "night"]);
  hasDrifted = true;
  model.requests.length = 0;
  model.warmUps.length = 0;
  const run = (...flags: string[]) => project.run(["--recorded", "night", ...flags]);
  const outcomes = () =>
    project
      .trials()
      .map(({ task, arm, outcome }) => `${task} ${arm} ${outcome}`)
      .sort();
  return { project, model, save, run, outcomes };
}

const WITH_AND_WITHOUT = { arms: { baseline: {}, docs: armReading("new.txt") } };

describe("run --recorded", () => {
  test.each([
    ["share", {}],
    ["differ from the start", WITH_AND_WITHOUT],
  ])("needs no model if nothing has changed, for arms that %s", async (_, bench) => {
    const { project, model, run } = await recordedThenDrifted(bench);
    model.close();
    expect(await run()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("(recorded replies)") });
    expect(project.report().cells.map(({ passed }) => passed)).toEqual([2, 2]);
  });

  test.each([1, 2, 3])("takes both arms live where one parts, in the order of seed %i", async (seed) => {
    const { project, model, run, outcomes } = await recordedThenDrifted({ seed });
    project.write({ "new.txt": "fine" });
    await run();
    expect(outcomes()).toEqual([
      "edited baseline fail",
      "edited docs fail",
      "plain baseline pass",
      "plain docs pass",
    ]);
    expect(model.requests.map(({ results }) => results[0]).sort()).toEqual(["fine", "good"]);
  });

  test("counts recorded replies when it says that the replies named several models", async () => {
    const { project, run } = await recordedThenDrifted();
    for (const { id, task } of project.trials("night")) {
      const file = `night/trials/${id}/traffic.jsonl`;
      const lines = project.read(file).trim().split("\n");
      const renamed = lines.map((line) => {
        const exchange = JSON.parse(line);
        return JSON.stringify({ ...exchange, reply: { ...exchange.reply, model: `m-${task}` } });
      });
      project.write({ [file]: `${renamed.join("\n")}\n` });
    }
    project.write({ "new.txt": "fine" });
    expect((await run()).stdout).toContain("The replies named several models: m-edited and m-plain.");
  });

  test("does not keep only the trials that miss the change, when the arms part at once", async () => {
    const { project, run, outcomes } = await recordedThenDrifted(WITH_AND_WITHOUT);
    project.write({ "new.txt": "fine" });
    await run();
    expect(outcomes()).toEqual([
      "edited baseline fail",
      "edited docs fail",
      "plain baseline fail",
      "plain docs fail",
    ]);
  });

  test.each([1, 2, 3])(
    "wastes no request on arms that part at once, in the order of seed %i",
    async (seed) => {
      const { project, model, run } = await recordedThenDrifted({ ...WITH_AND_WITHOUT, seed });
      project.write({ "new.txt": "fine" });
      await run();
      expect(model.requests).toHaveLength(
        project.trials().reduce((all, { usage }) => all + (usage.requests ?? 0), 0),
      );
    },
  );

  test("counts the requests of a trial that had to run again", async () => {
    const { project, model, run, save } = await recordedThenDrifted();
    project.write({ "new.txt": "fine" });
    const arms = { baseline: armReading("new.txt"), docs: armReading("new.txt"), added: {} };
    save({ arms, seed: 1 });
    const { stdout } = await run();
    const [, asked, more] = /was asked (\d+) of.*asked (\d+) more/.exec(stdout.replace(/\s+/g, " ")) ?? [];
    expect(Number(asked) + Number(more), stdout).toBe(model.requests.length);
  });

  test("plays a timeout from a run that was itself played", async () => {
    const { project, model } = await benchOf(() => new Promise<string>(() => {}), { timeout: "1s" });
    await project.cli(["run", "--out", "night"]);
    model.close();
    await project.cli(["run", "--out", "day", "--recorded", "night"]);
    await project.run(["--recorded", "day"]);
    expect(project.trials()).toMatchObject([{ outcome: "fail", shared: { recorded: 1 } }]);
  });

  test("asks the model for the repeats that the recording lacks", async () => {
    const { project, model, run } = await recordedThenDrifted();
    await run("--repeats", "2");
    expect(model.requests).toHaveLength(4);
    expect(project.report().cells.map(({ passed }) => passed)).toEqual([2, 2]);
  });

  test("an arm that is added later is not compared with stored outcomes", async () => {
    const { project, run } = await recordedThenDrifted();
    await run("--arm", "baseline");
    await run();
    expect(project.report().verdict).toBe("INVALID");
    expect(project.read("out/report.md")).toContain("Run both arms together");
  });

  test("a recording of other settings is not used, and says why", async () => {
    const { model, save, run } = await recordedThenDrifted();
    save({ models: { m: { "base-url": model.url, settings: { temperature: 1 } } } });
    expect((await run()).stderr).toContain("the model has changed since the recording (its settings)");
    expect(model.requests).toHaveLength(4);
  });

  test("a reply that names the workspace leads into the new one", async () => {
    const script: Script = ({ turn, results }) => {
      if (turn === 0) return { calls: [["bash", { command: "pwd" }]] };
      return turn === 1
        ? { calls: [["bash", { command: `echo 2 > '${results[0]?.trim()}/b.txt'` }]] }
        : "done";
    };
    const { project, model } = await benchOf(script, { tasks: [coding([{ run: "grep 2 b.txt" }])] });
    await project.cli(["run", "--out", "night"]);
    model.close();
    await project.run(["--recorded", "night"]);
    expect(project.trials()).toMatchObject([{ outcome: "pass", shared: { recorded: 3 } }]);
  });

  test("a folder without the trials' files is refused", async () => {
    const { project } = await recordedThenDrifted();
    cpSync(project.path("night"), project.path("bare"), { recursive: true });
    rmSync(project.path("bare/trials"), { recursive: true });
    expect(await project.run(["--recorded", "bare"])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("bare holds no recorded replies"),
    });
  });
});
