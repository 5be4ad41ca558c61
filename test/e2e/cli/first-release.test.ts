import { cpSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type Script, startModel } from "../../support/model.js";
import { REPO_ROOT } from "../../support/paths.js";
import { Project } from "../../support/project.js";

// Commit 09bef6c ran this bench into `out`, on the model below. Never write the folder again.
const KEPT = `${REPO_ROOT}/test/data/results-release-1`;

/** Asks the server if there is one, and guesses otherwise. */
const script: Script = ({ tools, results }) => {
  const hasServer = tools.includes("s__number");
  if (hasServer && results.length === 0) return { calls: [["s__number", {}]] };
  const number = hasServer ? results[0] : "7";
  const mustWrite = tools.includes("write") && results.length === Number(hasServer);
  return mustWrite ? { calls: [["write", { path: "a.txt", content: number }]] } : `It is ${number}.`;
};

async function released() {
  const project = new Project();
  cpSync(KEPT, project.folder, { recursive: true });
  const model = await startModel(script);
  return { project, model, cli: (...args: string[]) => project.cli(args, { MODEL_URL: model.url }) };
}

const outcomes = (project: Project, out: string) =>
  Object.fromEntries(project.trials(out).map(({ id, outcome }) => [id, outcome]));

describe("a bench and its results from the first release", () => {
  test("report gives the figures that the release gave", async () => {
    const { project, cli } = await released();
    const { verdict, cells, comparisons } = project.report();
    const { passRate, spend, metrics, pairs } = comparisons[0] ?? expect.fail();
    expect(JSON.parse((await cli("report", "out", "--format", "json")).stdout)).toMatchObject({
      verdict,
      cells,
      comparisons: [{ passRate, spend, metrics, pairs }],
    });
  });

  test("show prints a trial", async () => {
    const { cli } = await released();
    expect((await cli("show", "out", "m__equipped__edit__1")).stdout).toMatch(/s__number[\s\S]*\+42/);
  });

  test.each(["regrade", "replay"])("%s gives the same outcomes, and asks no model", async (command) => {
    const { project, model, cli } = await released();
    expect(await cli(command, "out", "--out", "new")).toMatchObject({ exitCode: 0 });
    expect(outcomes(project, "new")).toEqual(outcomes(project, "out"));
    expect(model.requests).toEqual([]);
  });

  test("its replies serve as a recording", async () => {
    const { project, model, cli } = await released();
    await cli("run", "--recorded", "out", "--out", "new");
    expect(outcomes(project, "new")).toEqual(outcomes(project, "out"));
    expect(model.requests).toEqual([]);
  });

  test("a resume keeps the method that the run began under", async () => {
    const { project, cli } = await released();
    await cli("run", "--out", "out", "--repeats", "3");
    expect(JSON.parse(project.read("out/run.json")).method).toBe(1);
  });

  test("a resume runs only the added repeat", async () => {
    const { project, cli } = await released();
    expect(await cli("run", "--out", "out", "--repeats", "3")).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining("4 of 12 trials are left"),
    });
    expect(project.report().cells).toMatchObject([
      { trials: 6, passed: 0 },
      { trials: 6, passed: 6 },
    ]);
  });
});
