// Prints the tables of docs/reference/calibration.md, and exits with 1 if a target is missed.
// Usage: npx tsx benchmarks/calibration.ts [RUNS]

import { CURRENT_METHOD } from "../src/results/run.js";
import { type Look, looksOf } from "../src/verdict/alpha-spending.js";
import { detectableEffects } from "../src/verdict/power.js";
import { measure } from "./measure.js";
import { atLeast, atMost, header, row, shown } from "./tables.js";
import type { Design } from "./world.js";

const RUNS = Number(process.argv[2] ?? 2000);
const SIZES = [
  [3, 3],
  [10, 5],
  [20, 1],
  [50, 10],
] as const;

const sizeOf = ({ tasks, repeats }: Design): string => `${tasks}×${repeats}`;

function fixedAndEarly(design: Design): ReturnType<typeof measure>[] {
  const fixed = measure(design, RUNS);
  return [fixed, design.repeats > 1 ? measure({ ...design, stop: "early" }, RUNS) : fixed];
}

function identicalArms(label: string, design: Design): void {
  const rates = fixedAndEarly(design);
  row(label, ...rates.map((r) => atMost(r.anyFinding, 0.05)), ...rates.map((r) => atLeast(r.coverage, 0.93)));
}

header(
  "Identical arms",
  "tasks×repeats, arms, models",
  "any finding, fixed",
  "early",
  "coverage, fixed",
  "early",
);
for (const [tasks, repeats] of SIZES) {
  for (const [arms, models] of [
    [1, 1],
    [4, 1],
    [1, 3],
    [4, 3],
  ]) {
    // At the largest size, these would take longer than all other rows together.
    if (tasks === 50 && (arms !== 1 || models !== 1)) continue;
    identicalArms(`${tasks}×${repeats}, ${arms}, ${models}`, { tasks, repeats, arms, models });
  }
}
identicalArms("1×4, 1, 1", { tasks: 1, repeats: 4 });
identicalArms("10×20, 1, 1", { tasks: 10, repeats: 20 });
identicalArms("10×5, 1, 1, tasks pass 90–100%", { tasks: 10, repeats: 5, passRates: [0.9, 1] });
for (const [tasks, repeats] of SIZES.slice(0, 3)) {
  identicalArms(`${tasks}×${repeats}, 1, 1, messy`, { tasks, repeats, noise: 1, messy: true });
}

header(
  "Placebo arms on a greedy model",
  "tasks×repeats, copies",
  "any finding, fixed",
  "early",
  "coverage, fixed",
  "early",
);
for (const [tasks, repeats] of [
  [3, 3],
  [10, 5],
  [10, 20],
  [50, 10],
] as const) {
  for (const copies of [1, 0.9, 0.5])
    identicalArms(`${tasks}×${repeats}, ${100 * copies}%`, { tasks, repeats, copies });
}

header("Coverage when the arms differ", "tasks×repeats, change", "fixed", "early");
for (const [tasks, repeats] of SIZES) {
  const changes: [string, Partial<Design>][] = [
    ["+30 points, −30% spend", { lift: 0.3, spend: 0.7 }],
    ["+20 points, ×2 spend, messy", { lift: 0.2, spend: 2, noise: 1, messy: true }],
    ["−5 points from 100%", { lift: -0.05, passRates: [1, 1] }],
  ];
  for (const [label, change] of changes) {
    const design = { tasks, repeats, ...change };
    row(
      `${sizeOf(design)}, ${label}`,
      ...fixedAndEarly(design).map((rates) => atLeast(rates.coverage, 0.93)),
    );
  }
}

header(
  "Power, one arm",
  "tasks×repeats",
  "+30 points found",
  "−30% tokens found",
  "--dry-run promises 80% at",
  "found",
);
for (const [tasks, repeats] of SIZES) {
  const isTarget = tasks === 10;
  const { passRate } = detectableEffects(
    tasks,
    repeats,
    (looksOf(repeats, "fixed", 1, CURRENT_METHOD)[0] as Look).critical,
  );
  const [lift, rate] = [passRate ?? 1, (1 - (passRate ?? 1)) / 2];
  row(
    `${tasks}×${repeats}`,
    atLeast(measure({ tasks, repeats, lift: 0.3 }, RUNS).passesBetter, isTarget ? 0.7 : 0),
    atLeast(measure({ tasks, repeats, spend: 0.7 }, RUNS).spendsBetter, isTarget ? 0.9 : 0),
    `+${Math.round(100 * lift)} points`,
    shown(measure({ tasks, repeats, lift, passRates: [rate, rate] }, RUNS).passesBetter),
  );
}

header(
  "stop: early, 10 tasks, at most 20 repeats",
  "true gain",
  "trials used",
  "found, fixed",
  "found, early",
  "power lost",
  "coverage",
);
for (const [points, mostUsed] of [
  [30, 0.45],
  [20, 0.7],
  [15, 1],
  [12, 1],
  [10, 1],
  [5, 1],
  [0, 1],
] as const) {
  const [fixed, early] = fixedAndEarly({ tasks: 10, repeats: 20, lift: points / 100 });
  if (!fixed || !early) continue;
  row(
    `+${points} points`,
    atMost(early.trialsUsed, mostUsed),
    shown(fixed.passesBetter),
    shown(early.passesBetter),
    atMost(fixed.passesBetter - early.passesBetter, 0.06).replace("%", " points"),
    atLeast(early.coverage, 0.93),
  );
}
