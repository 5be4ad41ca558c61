import { describe, expect, test } from "vitest";
import { simulateRun } from "../../../benchmarks/realistic/run.js";
import { FORMATS } from "../../../src/report/formats.js";
import type { Results } from "../../../src/results/results.js";
import { stagesOf } from "../../../src/verdict/alpha-spending.js";
import { buildReport } from "../../../src/verdict/report.js";
import { range } from "../../../src/verdict/text/format.js";
import { comparisonOf, pairOf, resultsOf, tasks } from "../../support/results.js";

const NEVER = "ffffffffff";
const ALWAYS = "PPPPPPPPPP";

describe("how far a verdict reaches", () => {
  test("a gain on most of many tasks holds beyond them", () => {
    expect(
      comparisonOf({ outcomes: tasks(12, "ff") }, { outcomes: `${tasks(9, "PP")} ${tasks(3, "ff")}` }),
    ).toMatchObject({
      verdict: "ADOPT",
      beyond: { holds: true },
      headline: "Use docs with m, as it passes more often beyond these tasks.",
    });
  });

  test("a gain on two tasks of ten is an ADOPT on these tasks", () => {
    const arm = { outcomes: `${tasks(2, ALWAYS)} ${tasks(8, NEVER)}` };
    expect(comparisonOf({ outcomes: tasks(10, NEVER) }, arm)).toMatchObject({
      verdict: "ADOPT",
      beyond: { holds: false },
      headline: "Use docs with m, as it passes more often on these tasks.",
    });
  });

  test("a gain that one task carries is SITUATIONAL, and names the task", () => {
    const arm = { outcomes: `${tasks(2, NEVER)} ${ALWAYS} ${NEVER}` };
    expect(comparisonOf({ outcomes: tasks(4, NEVER) }, arm)).toMatchObject({
      verdict: "SITUATIONAL",
      carriedBy: "t2",
      headline: expect.stringContaining("only for work like t2"),
    });
  });

  test("advice to add tasks comes before advice to add repeats", () => {
    const { summary } = comparisonOf({ outcomes: tasks(4, "Pff") }, { outcomes: tasks(4, "PPf") });
    expect(summary).toMatch(/about \d+ tasks would settle it, or else \d+ repeats of these$/);
  });
});

describe("more passes for more tokens", () => {
  test.each([
    [1900, "ADOPT"],
    [4500, "SITUATIONAL"],
  ])("four times the passes at %i tokens against 1,000 is %s", (tokens, verdict) => {
    expect(comparisonOf({ outcomes: tasks(8, "Pfff") }, { outcomes: tasks(8, "PPPP"), tokens }).verdict).toBe(
      verdict,
    );
  });
});

describe("no gain", () => {
  const same = { outcomes: `${tasks(4, "PfPfPfPfPf")} ${tasks(8, ALWAYS)} ${tasks(8, NEVER)}` };

  test("says what it ruled out", () => {
    expect(comparisonOf(same, same).summary).toContain(
      "changes of 10 points in pass rate and of 10% in tokens are ruled out",
    );
  });

  test("is not said of an arm that saves as much as the margin", () => {
    const few = { outcomes: tasks(30, "Pf") };
    expect(
      comparisonOf(few, { ...few, tokens: 880 }, { margins: { passRate: 0.2, spend: 0.1 } }).verdict,
    ).not.toBe("SKIP");
  });
});

test("the table leaves out the figures that did not change", () => {
  const same = { outcomes: tasks(8, "Pf") };
  const results = resultsOf(pairOf(same, same));
  const table = FORMATS.md({ report: buildReport(results), results }).split("<details>")[0];
  expect(table?.match(/^\| \w[\w ]*(?= \|)/gm)).toEqual(["| pass rate", "| tokens"]);
});

test("rounding does not give an interval zero width", () => {
  expect(range({ low: 0.9496, high: 0.9504 })).toBe("+94 to +96");
});

describe("a run of the first method", () => {
  const relabelled = ({ run, ...rest }: Results, method: 1 | 2) => ({ ...rest, run: { ...run, method } });

  test("keeps its five looks", () => {
    expect(stagesOf(20, "early", 1)).toEqual([4, 8, 12, 16, 20]);
  });

  test("is judged where it stopped, which the second method would not accept", () => {
    const runs = Array.from({ length: 12 }, (_, seed) => simulateRun({ method: 1, tasks: 8 }, seed).results);
    const invalid = (method: 1 | 2) =>
      runs.filter((one) => buildReport(relabelled(one, method)).verdict === "INVALID");
    expect(invalid(1)).toEqual([]);
    expect(invalid(2)).not.toEqual([]);
  });
});
