import { describe, expect, test } from "vitest";
import { buildReport } from "../../../src/verdict/report.js";
import { comparisonOf, pairOf, resultsOf, type Side, tasks } from "../../support/results.js";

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
