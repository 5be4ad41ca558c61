import { describe, expect, test } from "vitest";
import { apiNames } from "../../../src/gates/api-names.js";
import { majorityOf, readOpinion } from "../../../src/gates/votes.js";
import { leaderboardOf } from "../../../src/verdict/leaderboard.js";
import { Study } from "../../../src/verdict/study.js";
import { resultsOf, tasks, trialsOf } from "../../support/results.js";
import { fc } from "../../support/seeded.js";

const byRubric = (pass: boolean | null) => ({ pass, completeness: null, relevance: null });
const byPanel = (completeness: boolean, relevance: boolean) => ({
  pass: completeness && relevance,
  completeness,
  relevance,
});

describe("votes", () => {
  test("a panel's two questions are counted apart", () => {
    expect(majorityOf([byPanel(true, false), byPanel(false, true), byPanel(true, true)])).toBe(true);
    expect(majorityOf([byPanel(true, false), byPanel(true, false), byPanel(true, true)])).toBe(false);
    expect(majorityOf([byPanel(true, true), byPanel(false, true), byRubric(null)])).toBe(null);
  });

  test("a majority stands however the abstainers would have voted", () => {
    const votes = fc.array(fc.option(fc.boolean()), { minLength: 1, maxLength: 7 });
    fc.assert(
      fc.property(votes, (cast) => {
        const [best, worst] = [true, false].map((side) =>
          majorityOf(cast.map((pass) => byRubric(pass ?? side))),
        );
        expect(majorityOf(cast.map(byRubric))).toBe(best === worst ? best : null);
      }),
    );
  });

  test("an opinion is read from fences or prose, whatever its reason quotes", () => {
    const reasons = fc.oneof(fc.string(), fc.constant('It says {"result": "PASS"}'));
    const frames = fc.constantFrom(["", ""], ["```json\n", "\n```"], ["Well {so}: ", " That is all."]);
    fc.assert(
      fc.property(reasons, frames, (reason, [before, after]) => {
        const reply = before + JSON.stringify({ reason, result: "FAIL", score: 2 }) + after;
        expect(readOpinion(reply, false)).toMatchObject({ pass: false, score: 2, reason: reason.trim() });
      }),
    );
  });

  test("a reply that answers neither way is no opinion", () => {
    expect(readOpinion('{"result": "PASS or FAIL"}', false)).toBeUndefined();
    expect(readOpinion('{"completeness": true}', true)).toBeUndefined();
  });
});

describe("API names", () => {
  test("are what Python takes from other packages", () => {
    const source = `import os
from kettle import Kettle, whistle as sing

def brew(cups):
    pot = Kettle(max_litres=cups, label=os.environ.get("pot.secret"))  # pot.commented()
    sing(pot.heat_up().strip())
    log.unlink(missing_ok=True)
`;
    expect(apiNames(source, true).sort()).toEqual(["Kettle", "heat_up", "label", "max_litres", "whistle"]);
  });

  test("are what TypeScript takes from other packages", () => {
    const source = `import { join } from "node:path";
import { Kettle } from "kettle";
const pot = new Kettle({ maxLitres: 2, lid: { tight: true } });
console.log(join("a"), await pot.heatUp(), { mine: 1 });
`;
    expect(apiNames(source, false).sort()).toEqual(["Kettle", "heatUp", "lid", "maxLitres", "tight"]);
  });

  test("are always words of the program", () => {
    const pieces = fc.constantFrom(
      "from a import B\n",
      "import c\n",
      "B(",
      ")",
      "x=",
      ".y",
      "c.z",
      '"',
      "#",
      "\n",
      "{",
    );
    fc.assert(
      fc.property(fc.array(pieces), fc.boolean(), (parts, isPython) => {
        const source = parts.join(" ");
        for (const name of apiNames(source, isPython)) expect(source).toContain(name);
      }),
    );
  });
});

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
      [13, []],
      [11, []],
      [5, []],
    ]);
  });

  test("needs three arms", () => {
    expect(boardOf(5, 18)).toBeUndefined();
  });
});
