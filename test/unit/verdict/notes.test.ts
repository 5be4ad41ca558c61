import { expect, test } from "vitest";
import { buildReport } from "../../../src/verdict/report.js";
import { pairOf, resultsOf, tasks, trialsOf } from "../../support/results.js";

const results = resultsOf(pairOf({ outcomes: tasks(10, "ff") }, { outcomes: tasks(10, "PP") }));

test("the verdict names a file that changed during the run", () => {
  const report = buildReport({ ...results, run: { ...results.run, changedFiles: ["memory.json"] } });
  expect(report.comparisons[0]?.summary).toMatch(/may not have started alike, since memory.json changed/);
});

test("a report says when its trials came without their plan", () => {
  const note = expect.stringContaining("without their run.json");
  expect(buildReport({ ...results, lacksPlan: true }).notes).toContainEqual(note);
  expect(buildReport(results).notes).not.toContainEqual(note);
});

test("a report of one arm still counts its crashes", () => {
  const trials = trialsOf("m", "only", { outcomes: "Pf", change: () => ({ crashed: ["docs"] }) });
  expect(buildReport(resultsOf(trials)).notes).toContainEqual(expect.stringContaining("crashed in 2 of 2"));
});
