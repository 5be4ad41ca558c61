import { describe, expect, test } from "vitest";
import { measure } from "../../../benchmarks/measure.js";
import { simulate } from "../../../benchmarks/world.js";
import { FORMATS } from "../../../src/report/formats.js";
import type { Rules } from "../../../src/results/run.js";
import type { Trial } from "../../../src/results/trial.js";
import { buildReport } from "../../../src/verdict/report.js";
import { resultsOf, type Side, tasks, trialsOf } from "../../support/results.js";
import { fc } from "../../support/seeded.js";

const [LOW, HIGH, ALL] = [tasks(10, "Pffff"), tasks(10, "PPPPf"), tasks(10, "PPPPP")];
const pairOn = (model: string, baseline: Side, arm: Side) => [
  ...trialsOf(model, "baseline", baseline),
  ...trialsOf(model, "docs", arm),
];
const reportOf = (baseline: Side, arm: Side, rules?: Partial<Rules>) =>
  buildReport(resultsOf(pairOn("m", baseline, arm), rules));
const comparisonOf = (...args: Parameters<typeof reportOf>) =>
  reportOf(...args).comparisons[0] ?? expect.fail();

describe("the verdict table", () => {
  test.each<[string, string, number, string, RegExp]>([
    [
      HIGH,
      LOW,
      500,
      "SKIP",
      /^passes 20% against 80% \(-60 points, -\d+ to -\d+\) on 10 tasks, with 50% fewer tokens/,
    ],
    [
      LOW,
      HIGH,
      5000,
      "SITUATIONAL",
      /but with .* tokens .*; tokens per passed trial: 6,3\d\d, against 5,0\d\d$/,
    ],
    [LOW, HIGH, 1500, "ADOPT", /with 50% more tokens .*; tokens per passed trial: 1,89\d, against 5,0\d\d$/],
    [
      LOW,
      HIGH,
      1000,
      "ADOPT",
      /^passes 80% against 20% \(\+60 points, \+\d+ to \+\d+\) on 10 tasks, with about the same tokens$/,
    ],
    [LOW, HIGH, 1050, "ADOPT", /with 5% more tokens/],
    [ALL, ALL, 700, "ADOPT", /^30% fewer tokens .* on 10 tasks; .*a drop of 10 points is ruled out$/],
    [ALL, ALL, 1300, "SKIP", /^30% more tokens .* a gain of 10 points is ruled out$/],
    [ALL, ALL, 950, "SKIP", /^no effect worth having on 10 tasks/],
    [
      HIGH,
      HIGH,
      700,
      "INCONCLUSIVE",
      /^30% fewer tokens .* on 10 tasks; .*a drop of up to \d+ points.* is not ruled out; about \d+ tasks would settle it, or else \d+ repeats of these$/,
    ],
    [
      tasks(10, "fffff"),
      tasks(10, "fffff"),
      500,
      "INCONCLUSIVE",
      /^neither arm passed a trial on 10 tasks: the tasks are too hard/,
    ],
    [LOW, tasks(10, "PPPPe"), 1000, "ADOPT", /passes 100% against 25%/],
    [
      LOW,
      `${tasks(9, "PPPPe")} PPPi-`,
      1000,
      "INVALID",
      /^11 of 50 planned pairs were lost \(1 invalid, 9 to errors, 1 never run\)/,
    ],
    [ALL, tasks(10, "eeeee"), 1000, "INVALID", /^50 of 50/],
  ])("row %#", (baseline, arm, tokens, verdict, summary) => {
    expect(comparisonOf({ outcomes: baseline }, { outcomes: arm, tokens })).toMatchObject({
      verdict,
      summary: expect.stringMatching(summary),
    });
  });

  test("margins move it", () => {
    const margins = { passRate: 0.25, spend: 0.1 };
    expect(comparisonOf({ outcomes: HIGH }, { outcomes: HIGH, tokens: 700 }, { margins }).verdict).toBe(
      "ADOPT",
    );
  });

  test("an INVALID comparison has no finding, and shows no changes", () => {
    const report = reportOf({ outcomes: LOW }, { outcomes: tasks(10, "PPPii") });
    expect(report.comparisons[0]?.passRate.finding).toBe("unclear");
    expect(FORMATS.md({ report })).not.toContain("points");
  });

  test("an arm that is ADOPT on one model and SKIP on another is SITUATIONAL, and the sentence names which", () => {
    const trials = [
      ...pairOn("big", { outcomes: LOW }, { outcomes: HIGH }),
      ...pairOn("small", { outcomes: HIGH }, { outcomes: LOW }),
    ];
    expect(buildReport(resultsOf(trials)).verdicts).toMatchObject([
      {
        verdict: "SITUATIONAL",
        summary: "ADOPT on big (passes more); SKIP on small (passes less), over 10 tasks",
      },
    ]);
  });
});

describe("a comparison", () => {
  test("weighs tasks equally, and drops a lost trial's partner", () => {
    const { passRate, pairs } = comparisonOf({ outcomes: "PPPPPPPPP fP" }, { outcomes: "fffffffff Pe" });
    expect(passRate.baseline).toBe(0.5);
    expect(passRate.arm).toBe(0.5);
    expect(pairs.compared).toBe(10);
  });

  test("opens with it when the change was never used", () => {
    const change = () => ({ exposure: { offered: true, used: false, parts: [] } });
    expect(comparisonOf({ outcomes: LOW }, { outcomes: HIGH, change }).summary).toMatch(
      /^the change was never used \(0 of 50 trials\); passes/,
    );
  });

  test("spends in cost only when every trial has one", () => {
    const priced = (costUsd: number, but = "") => ({
      outcomes: ALL,
      change: ({ task }: Trial) => ({ costUsd: task === but ? null : costUsd }),
    });
    expect(comparisonOf(priced(1), { ...priced(2), tokens: 500 }).spend).toMatchObject({
      metric: "costUsd",
      change: 1,
      finding: "worse",
    });
    expect(comparisonOf(priced(1), priced(2, "t0")).spend.metric).toBe("tokens");
    expect(comparisonOf(priced(0), priced(0)).spend.metric).toBe("tokens");
  });

  test("takes unknown usage for unknown, and lets much of it decide nothing", () => {
    const blind = (upTo: number) => (trial: Trial) =>
      trial.repeat <= upTo ? { usage: { ...trial.usage, input: null } } : {};
    const [some, most, all] = [1, 2, 5].map((upTo) =>
      comparisonOf({ outcomes: ALL }, { outcomes: ALL, tokens: 500, change: blind(upTo) }),
    );
    expect(some).toMatchObject({
      verdict: "ADOPT",
      spend: { change: expect.closeTo(-0.5, 2) },
      notes: [
        expect.stringContaining("so narrow"),
        expect.stringContaining("10 of 100 trials have unknown tokens"),
        expect.stringContaining("shown only on these tasks"),
      ],
    });
    expect(most).toMatchObject({ verdict: "INCONCLUSIVE", spend: { finding: "unclear" } });
    expect(all).toMatchObject({
      spend: { change: null },
      summary: expect.stringContaining("tokens unknown"),
    });
  });

  test("says when limits or broken tools are behind an arm's failures", () => {
    const stalled = ({ usage }: Trial) => ({
      reason: "Out of time.",
      usage: { ...usage, partial: true },
      tools: { calls: 1, errors: 1, byName: {} },
    });
    expect(
      comparisonOf({ outcomes: tasks(10, "fffff"), change: stalled }, { outcomes: ALL }).notes.slice(0, 2),
    ).toEqual([
      expect.stringMatching(
        /^50 of 50 trials of baseline failed before grading, .*Out of time.*idle-timeout/,
      ),
      expect.stringMatching(/^50 of the 50 tool calls of baseline ended in an error/),
    ]);
  });

  test("does not let time decide across machines", () => {
    const on = (host: string, wallMs: number) => ({ outcomes: ALL, change: () => ({ host, wallMs }) });
    expect(comparisonOf(on("a", 900), on("a", 300), { spend: "time" }).verdict).toBe("ADOPT");
    expect(comparisonOf(on("a", 900), on("b", 300), { spend: "time" })).toMatchObject({
      verdict: "INCONCLUSIVE",
      notes: [expect.stringContaining("across machines")],
    });
  });

  test("shows flipped tasks, pass@k, pass^k and confidently wrong trials", () => {
    const change = ({ outcome }: Trial) => ({
      regressionFree: true,
      gates: [{ name: "g", pass: outcome === "pass", detail: "" }],
    });
    const report = reportOf({ outcomes: "fff PPP", change }, { outcomes: "PPf PPP", change });
    expect(report.comparisons[0]?.flipped).toEqual([
      { task: "t0", baseline: { passed: 0, n: 3 }, arm: { passed: 2, n: 3 } },
    ]);
    expect(report.cells[1]).toMatchObject({
      tries: { k: 3, any: 1, all: 0.5 },
      confidentlyWrong: { count: 1, of: 6 },
    });
  });

  test("against another baseline is no less strict when the run's own was never run", () => {
    const results = resultsOf(
      ["a", "b", "c", "d", "e"].flatMap((arm) =>
        trialsOf("m", arm, { outcomes: tasks(7, arm === "b" ? "P" : "f") }),
      ),
    );
    const report = buildReport(
      { ...results, run: { ...results.run, baseline: "absent" } },
      { baseline: "a", arm: "b" },
    );
    expect(report.comparisons).toMatchObject([
      {
        passRate: { finding: "unclear" },
        notes: expect.arrayContaining([expect.stringContaining("all 8 in this run")]),
      },
    ]);
  });

  test("of a stop: early run that was merely cut short is INVALID, not decided", () => {
    const planned = resultsOf(pairOn("m", { outcomes: HIGH }, { outcomes: HIGH }), { stop: "early" });
    expect(
      buildReport({ ...planned, trials: planned.trials.filter(({ repeat }) => repeat <= 2) }).verdict,
    ).toBe("INVALID");
  });
});

test("whatever the data, findings and intervals agree or are explained, and the order of lines does not matter", () => {
  const size = fc.integer({ min: 1, max: 6 });
  const design = fc.record({
    tasks: size,
    repeats: size,
    arms: fc.constantFrom(1, 2),
    lift: fc.constantFrom(-0.5, 0, 0.5, 1),
    spend: fc.constantFrom(0.5, 1, 3),
    messy: fc.boolean(),
    stop: fc.constantFrom("fixed" as const, "early" as const),
  });
  fc.assert(
    fc.property(design, fc.nat(), (world, seed) => {
      const { results } = simulate(world, seed);
      const report = buildReport(results);
      for (const { passRate, spend, notes, summary, verdict } of report.comparisons) {
        expect(verdict).not.toBe("INVALID");
        for (const [{ low, high, finding }, good] of [
          [passRate, 1],
          [spend, -1],
        ] as const) {
          const side = (low ?? 0) > 0 ? 1 : (high ?? 0) < 0 ? -1 : 0;
          if (finding !== "unclear") expect(side).toBe(finding === "better" ? good : -good);
          else if (side !== 0) expect(notes.join()).toMatch(/leaves out zero|decides nothing/);
        }
        expect(summary).toContain(`on ${world.tasks} task`);
      }
      expect(FORMATS.table({ report })).not.toMatch(/NaN|undefined|null|Infinity/);
      expect(buildReport({ ...results, trials: results.trials.toReversed() }).comparisons).toEqual(
        report.comparisons,
      );
    }),
    { numRuns: 200 },
  );
});

// The quick form of benchmarks/calibration.ts. Its few seeded runs get looser bounds on coverage.
describe("calibration", () => {
  test.each([
    { tasks: 3, repeats: 3, arms: 4, models: 3 },
    { tasks: 10, repeats: 5 },
    { tasks: 10, repeats: 5, stop: "early" as const },
    { tasks: 20, repeats: 1, noise: 1, messy: true },
  ])("identical arms at %j rarely differ", (design) => {
    const { anyFinding, coverage } = measure(design, design.arms ? 60 : 300);
    expect(anyFinding).toBeLessThanOrEqual(0.05);
    expect(coverage).toBeGreaterThan(0.92);
  });

  test("real effects are found, and early stopping saves trials", () => {
    expect(measure({ tasks: 10, repeats: 5, lift: 0.3 }, 200).passesBetter).toBeGreaterThan(0.7);
    expect(measure({ tasks: 10, repeats: 5, spend: 0.7 }, 200).spendsBetter).toBeGreaterThan(0.9);
    const early = measure({ tasks: 10, repeats: 20, lift: 0.3, stop: "early" }, 100);
    expect(early.trialsUsed).toBeLessThan(0.45);
    expect(early.passesBetter).toBeGreaterThan(0.94);
  });

  test("a comparison that cannot be settled is given up", () => {
    const { results } = simulate({ tasks: 2, repeats: 10, passRates: [0.5, 0.5], stop: "early" }, 3);
    expect(buildReport(results).comparisons).toMatchObject([
      { verdict: "INCONCLUSIVE", stoppedEarly: { why: "futile" } },
    ]);
    expect(results.trials.length).toBeLessThan(40);
  });
});

test("task health names the tasks on which no arm ever differed", () => {
  const trials = [
    ...trialsOf("m", "baseline", { outcomes: "PPP fff PPP ffe PPP" }),
    ...trialsOf("m", "arm", { outcomes: "PPP fff PPf fff eee" }),
  ];
  expect(buildReport(resultsOf(trials)).idleTasks).toEqual([
    { model: "m", task: "t0", always: "pass", trials: 6 },
    { model: "m", task: "t1", always: "fail", trials: 6 },
    { model: "m", task: "t3", always: "fail", trials: 5 },
  ]);
});
