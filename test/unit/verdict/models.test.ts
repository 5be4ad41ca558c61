import { expect, test } from "vitest";
import type { Rules } from "../../../src/results/run.js";
import { buildReport } from "../../../src/verdict/report.js";
import { resultsOf, tasks, trialsOf } from "../../support/results.js";

const ALL = tasks(10, "PPPPP");

/** The small model uses half of the tokens, which must never count as a saving. */
function compare(outcomes: string, smallCost: number | null, rules?: Partial<Rules>) {
  const cost =
    (usd: number | null) =>
    ({ repeat }: { repeat: number }) => ({ costUsd: usd && usd + repeat / 100, wallMs: 1000 + repeat });
  const trials = [
    ...trialsOf("big", "baseline", { outcomes: ALL, change: cost(smallCost && 1) }),
    ...trialsOf("big", "small", {
      outcomes,
      tokens: 500,
      change: (trial) => ({ ...cost(smallCost)(trial), armModel: "q4" }),
    }),
  ];
  return buildReport(resultsOf(trials, rules)).comparisons[0];
}

test.each<[string, string, number | null, string, RegExp]>([
  [
    "as good, and as slow",
    ALL,
    null,
    "SITUATIONAL",
    /with q4 if you prefer it, as it is no worse than big .*within the margin/,
  ],
  ["as good, and cheaper", ALL, 0.3, "ADOPT", /saves cost and is no worse than big, within the margin/],
  ["as good, and dearer", ALL, 3, "SKIP", /only adds cost/],
  ["half as good, and cheaper", tasks(10, "PPfff"), 0.3, "SKIP", /passes less often/],
  [
    "no better, and perhaps worse",
    `${tasks(7, "PPPPP")} ${tasks(3, "PPPPf")}`,
    null,
    "INCONCLUSIVE",
    /Add tasks/,
  ],
])("another model that is %s", (_, outcomes, cost, verdict, headline) => {
  expect(compare(outcomes, cost)).toMatchObject({ verdict, headline: expect.stringMatching(headline) });
});

test("the tokens of two models decide nothing, even if the bench asks for them", () => {
  expect(compare(ALL, null, { spend: "tokens" })).toMatchObject({
    ground: "no worse",
    spend: { finding: "unclear", change: null },
    notes: expect.arrayContaining([expect.stringContaining("Set spend to cost or time")]),
  });
});
