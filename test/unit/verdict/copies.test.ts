import { describe, expect, test } from "vitest";
import { measure } from "../../../benchmarks/measure.js";
import { Attempts } from "../../../src/results/attempts.js";
import type { Rules } from "../../../src/results/run.js";
import type { Trial } from "../../../src/results/trial.js";
import { kishSize } from "../../../src/verdict/copies.js";
import { buildReport } from "../../../src/verdict/report.js";
import { resultsOf, type Side, tasks, trialsOf } from "../../support/results.js";
import { fc } from "../../support/seeded.js";

const pairOf = (baseline: Side, arm: Side) => [
  ...trialsOf("m", "baseline", baseline),
  ...trialsOf("m", "docs", arm),
];
const comparisonOf = (baseline: Side, arm: Side, rules?: Partial<Rules>) =>
  buildReport(resultsOf(pairOf(baseline, arm), rules)).comparisons[0] ?? expect.fail();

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

describe("a warm prompt cache", () => {
  const outcomes = tasks(10, "PPPPP");
  const billed = (costUsd: number, cachedInput: number, coldCostUsd: number | null): Side => ({
    outcomes,
    change: ({ usage }) => ({
      costUsd,
      usage: { ...usage, cachedInput },
      cache: { inherited: cachedInput, coldCostUsd },
    }),
  });

  test("is taken out of costs that come from the bench's prices", () => {
    const { spend } = comparisonOf(billed(0.2, 900, 1), billed(1, 0, 1));
    expect(spend).toMatchObject({ metric: "costUsd", change: 0, finding: "unclear" });
  });

  test("makes tokens decide where the provider reports the cost", () => {
    const { spend } = comparisonOf(billed(0.2, 900, null), billed(1, 0, null));
    expect(spend).toMatchObject({ metric: "tokens", finding: "unclear" });
  });

  test("keeps a cost that the bench insists on from deciding", () => {
    const { spend, notes } = comparisonOf(billed(0.2, 900, null), billed(1, 0, null), { spend: "cost" });
    expect(spend.finding).toBe("unclear");
    expect(notes).toContainEqual(expect.stringContaining("cost decides nothing"));
  });

  test("shows in each arm's cached share", () => {
    const { cells } = buildReport(resultsOf(pairOf(billed(0.2, 900, 1), billed(1, 0, 1))));
    expect(cells.map(({ cachedShare }) => cachedShare)).toEqual([expect.closeTo(0.89), 0]);
  });
});

test("when nothing passes, the verdict names the cause that the trials show", () => {
  const side: Side = {
    outcomes: tasks(3, "ff"),
    change: ({ tools }) => ({
      tools: { ...tools, calls: 0 },
      diff: { files: 0, lines: 0, minimality: null },
      replies: { cutOff: 1, malformed: 0 },
    }),
  };
  expect(comparisonOf(side, side).summary).toMatch(/never called a tool .* cut off in 12 of 12 trials/);
});
