import { describe, expect, test } from "vitest";
import { measure } from "../../../benchmarks/measure.js";
import type { Trial } from "../../../src/results/trial.js";
import { kishSize } from "../../../src/verdict/copies.js";
import { comparisonOf, type Side, tasks } from "../../support/results.js";
import { fc } from "../../support/seeded.js";

describe("copies", () => {
  const greedy = (outcomes: string): Side => ({ outcomes, change: () => ({ transcript: "same" }) });

  test("five copies of a trial are as much evidence as that trial", () => {
    const once = comparisonOf(greedy("f f P P"), greedy("P P P P"));
    const copied = comparisonOf(greedy("fffff fffff PPPPP PPPPP"), greedy(tasks(4, "PPPPP")));
    expect(copied.passRate).toEqual(once.passRate);
    expect(copied).toMatchObject({ verdict: "INCONCLUSIVE", copies: 32, repeatsToSettle: null });
    expect(copied.summary).toContain("add tasks");
  });

  test("the same outcomes from transcripts that differ are a finding", () => {
    const change = ({ repeat }: Trial) => ({ transcript: `${repeat}` });
    const comparison = comparisonOf(
      { outcomes: "fffff fffff PPPPP PPPPP", change },
      { outcomes: tasks(4, "PPPPP"), change },
    );
    expect(comparison).toMatchObject({ verdict: "ADOPT", copies: 0 });
  });

  test("a greedy model still earns a verdict, over enough tasks", () => {
    expect(comparisonOf(greedy(tasks(10, "fff")), greedy(tasks(10, "PPP"))).verdict).toBe("ADOPT");
  });

  test("trials stored without a digest are suspected by their tokens", () => {
    const change = ({ usage }: Trial) => ({ usage: { ...usage, input: 1000 } });
    const { notes } = comparisonOf({ outcomes: "fff fff", change }, { outcomes: "PPP PPP", change });
    expect(notes).toContainEqual(expect.stringContaining("may be copies"));
  });

  test("the effective size lies between 1 and the number of different transcripts", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom("a", "b", "c", "d"), { minLength: 1 }), (transcripts) => {
        expect(kishSize(transcripts)).toBeGreaterThanOrEqual(1);
        expect(kishSize(transcripts)).toBeLessThanOrEqual(new Set(transcripts).size);
      }),
    );
  });

  test.each([1, 0.8])("placebo arms rarely differ when %d of the repeats are copies", (copies) => {
    expect(measure({ tasks: 10, repeats: 5, copies }, 200).anyFinding).toBeLessThanOrEqual(0.05);
  });
});
