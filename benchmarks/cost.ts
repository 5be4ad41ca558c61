// Prints the tables of "What a verdict costs" in docs/reference/method.md, and exits with 1 if a target is missed.
// Usage: npx tsx benchmarks/cost.ts [RUNS]
import type { Comparison } from "../src/verdict/comparison.js";
import { measureScenario } from "./realistic/measure.js";
import type { Scenario } from "./realistic/run.js";
import { atLeast, atMost, header, marked, row, shown } from "./tables.js";

const RUNS = Number(process.argv[2] ?? 2000);
const HARMLESS = { forked: { parting: 0.25 } };

const ANSWERS: [truth: string, Scenario, answer: string, leastShare: number, mostCost: number][] = [
  ["An edit that no trial meets", { forked: { parting: 0 } }, "no change", 0.99, 80],
  ["The same, with a recording", { forked: { parting: 0 }, drift: 0 }, "no change", 0.99, 0],
  ["An edit that a quarter meet, harmlessly", HARMLESS, "no change", 0.95, 140],
  [
    "An edit that a quarter meet, and then fail",
    { forked: { parting: 0.25, fails: true } },
    "worse",
    0.95,
    140,
  ],
  ["An arm that changes nothing", {}, "SKIP", 0.87, 280],
  ["An arm that gains 10 points", { gain: 0.1 }, "ADOPT", 0.86, 270],
  ["An arm that loses 10 points", { gain: -0.1 }, "SKIP", 0.97, 225],
  ["An arm that saves 20% of the tokens", { spend: 0.8 }, "ADOPT", 0.82, Number.POSITIVE_INFINITY],
];

header("Answers", "truth", "answer", "given in", "cost", "coverage, early", "coverage, fixed");
for (const [truth, scenario, answer, leastShare, mostCost] of ANSWERS) {
  const { share, cost, coverage } = measureScenario(scenario, RUNS);
  const given = share(({ effect, verdict }) => (effect ?? verdict) === answer);
  const fixed = measureScenario({ ...scenario, stop: "fixed" }, RUNS);
  const coverages = [atLeast(coverage, 0.91), atLeast(fixed.coverage, 0.93)];
  row(truth, answer, atLeast(given, leastShare), marked(cost.toFixed(0), cost <= mostCost), ...coverages);
}

header("Nothing differs", "setting", "any finding");
for (const [setting, scenario] of [
  ["Nothing is shared", {}],
  ["A quarter of the pairs part", HARMLESS],
  ["All pairs part after their first reply", { forked: { parting: 1 } }],
  ["A quarter part, from a recording made before a drift of 10 points", { ...HARMLESS, drift: -0.1 }],
  ["Nine repeats in ten are copies", { copies: 0.9 }],
  ["Four arms and their leaderboard", { arms: 4 }],
  ["Four arms on three models, and their leaderboards", { arms: 4, models: 3 }],
] as [string, Scenario][])
  row(setting, atMost(measureScenario(scenario, RUNS).anyFinding, 0.05));

const GAIN = 0.1;
const holdsGain = ({ beyond }: Comparison): boolean => beyond.low <= GAIN && GAIN <= beyond.high;
header(
  "Coverage beyond these tasks",
  "tasks",
  "mixed, fixed",
  "mixed, early",
  "rescue, fixed",
  "rescue, early",
);
for (const tasks of [5, 10, 30]) {
  const coverages = (["mixed", "rescue"] as const).flatMap((shape) =>
    (["fixed", "early"] as const).map((stop) => {
      const { share } = measureScenario({ tasks, shape, stop, gain: GAIN, isSample: true }, RUNS);
      return atLeast(share(holdsGain), stop === "fixed" ? 0.93 : 0.91);
    }),
  );
  row(tasks, ...coverages);
}

header("10 tasks, at most 20 repeats", "truth", "ADOPT", "SITUATIONAL, naming a task");
for (const [truth, scenario] of [
  ["Only the hardest task gains, and passes 80%", { shape: "one task" }],
  ["Every task gets easier, by 10 points in all", { gain: GAIN }],
] as [string, Scenario][]) {
  const { share } = measureScenario({ ...scenario, tasks: 10, repeats: 20 }, RUNS);
  row(
    truth,
    shown(share(({ verdict }) => verdict === "ADOPT")),
    shown(share(({ carriedBy }) => carriedBy !== null)),
  );
}
