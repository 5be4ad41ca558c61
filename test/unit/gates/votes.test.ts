import { describe, expect, test } from "vitest";
import { majorityOf, readOpinion } from "../../../src/gates/votes.js";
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
