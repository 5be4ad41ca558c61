import { describe, expect, test } from "vitest";
import { leaderboardOf } from "../../../src/verdict/leaderboard.js";
import { Study } from "../../../src/verdict/study.js";
import { resultsOf, tasks, trialsOf } from "../../support/results.js";

describe("the leaderboard", () => {
  const boardOf = (...passes: number[]) => {
    const trials = passes.flatMap((count, arm) =>
      trialsOf("m", `a${arm}`, { outcomes: `${tasks(count, "P")} ${tasks(20 - count, "f")}`.trim() }),
    );
    const names = (key: "arm" | "task") => [...new Set(trials.map((trial) => trial[key]))];
    return leaderboardOf(new Study(resultsOf(trials)), "m", false, names("arm"), names("task"));
  };

  test("claims only the ranks that the data separates", () => {
    const rows = boardOf(5, 13, 18, 11)?.rows;
    expect(rows?.map(({ passed, beats }) => [passed, beats])).toEqual([
      [18, ["a0"]],
      [13, ["a0"]],
      [11, []],
      [5, []],
    ]);
  });

  test("needs three arms", () => {
    expect(boardOf(5, 18)).toBeUndefined();
  });
});
