import { describe, expect, test } from "vitest";
import { Attempts } from "../../../src/results/attempts.js";
import type { Trial } from "../../../src/results/trial.js";
import { buildReport } from "../../../src/verdict/report.js";
import { comparisonOf, pairOf, resultsOf, tasks, trialsOf } from "../../support/results.js";
import { fc } from "../../support/seeded.js";

describe("errors and crashes", () => {
  const HALF = { outcomes: tasks(10, "PfPf") };
  const ALL = { outcomes: tasks(10, "PPPP") };
  /** The arm passes everything, but the trials that `isRetried` picks first ended in an error. */
  function retrying(isRetried: (trial: Trial) => boolean) {
    const trials = pairOf(HALF, ALL);
    const retried = trials
      .filter(isRetried)
      .map((trial): Trial => ({ ...trial, outcome: "error", reason: "It answered 500." }));
    return buildReport({ ...resultsOf(trials), retried });
  }

  test("an arm that passes only after its retries is not found better", () => {
    const report = retrying(({ arm, repeat }) => arm === "docs" && repeat % 2 === 0);
    expect(report.comparisons[0]?.passRate.finding).toBe("unclear");
    expect(report.comparisons[0]?.notes).toContainEqual(expect.stringContaining("more often than chance"));
    expect(report.cells[1]).toMatchObject({
      retried: 20,
      retries: [{ reason: "It answered 500.", count: 20 }],
    });
  });

  test("a few retries on one arm alone do not decide a small run", () => {
    const trials = pairOf({ outcomes: tasks(7, "f") }, { outcomes: tasks(7, "P") });
    const retried = trials.slice(-3).map((trial): Trial => ({ ...trial, outcome: "error" }));
    const findingWith = (some: Trial[]) =>
      buildReport({ ...resultsOf(trials), retried: some }).comparisons[0]?.passRate.finding;
    expect(findingWith([])).toBe("better");
    expect(findingWith(retried)).toBe("unclear");
  });

  test("retries that strike both arms alike change no finding", () => {
    expect(retrying(({ repeat }) => repeat % 2 === 0).comparisons[0]?.passRate.finding).toBe("better");
  });

  test("passes after a crash are no merit of the server that crashed", () => {
    const change = ({ repeat }: Trial) => ({ crashed: repeat % 2 === 0 ? ["docs"] : [] });
    const { passRate, notes } = comparisonOf(HALF, { ...ALL, change });
    expect(passRate.finding).toBe("unclear");
    expect(notes).toContainEqual(expect.stringContaining('"docs" crashed in 20 of 40 trials'));
  });

  test("attempts give the same last attempt and retries in any order", () => {
    const [trial] = trialsOf("m", "a", { outcomes: "P" }) as [Trial];
    const all = [1, 2, 3].map(
      (attempt): Trial => ({ ...trial, attempt, outcome: attempt < 3 ? "error" : "pass" }),
    );
    fc.assert(
      fc.property(fc.shuffledSubarray([...all, ...all], { minLength: 6 }), (lines) => {
        const attempts = new Attempts();
        for (const line of lines) attempts.add(line);
        expect(attempts.latest.get(trial.id)?.attempt).toBe(3);
        expect(attempts.retried).toHaveLength(2);
      }),
    );
  });
});
