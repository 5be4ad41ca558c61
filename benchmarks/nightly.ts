// Prints the last table of docs/reference/calibration.md, and exits with 1 if false alarms are too common.
// Usage: npx tsx benchmarks/nightly.ts [MONTHS]
import { simulateNights } from "./months.js";
import type { Design } from "./world.js";

const MONTHS = Number(process.argv[2] ?? 300);
const TARGET = 0.1;
const DESIGNS: [string, Design][] = [
  ["3×3", { tasks: 3, repeats: 3 }],
  ["10×5", { tasks: 10, repeats: 5 }],
  ["20×1", { tasks: 20, repeats: 1 }],
  ["10×5, messy", { tasks: 10, repeats: 5, noise: 1, messy: true }],
  ["10×5, 2 arms, 2 models", { tasks: 10, repeats: 5, arms: 2, models: 2 }],
  ["10×10, stop: early", { tasks: 10, repeats: 10, stop: "early" }],
];

const share = (test: (seed: number) => boolean): number =>
  Array.from({ length: MONTHS }, (_, seed) => seed).filter(test).length / MONTHS;
const percent = (value: number): string => `${(100 * value).toFixed(1)}%`;

console.log(
  "| tasks×repeats | months with a false alarm | lost lift: caught | and called so | drift: caught | and called so |",
);
console.log("| :-- | --: | --: | --: | --: | --: |");
for (const [label, size] of DESIGNS) {
  const design: Design = { ...size, passRates: [0.3, 0.7], lift: 0.3 };
  const falseAlarms = share((seed) => simulateNights(design, seed, 30).some((found) => found.length > 0));
  const caught = (kind: string, change: Partial<Design>): string[] => {
    const eighth = Array.from(
      { length: MONTHS },
      (_, seed) => simulateNights(design, seed, 8, (night) => (night === 7 ? change : {}))[7] ?? [],
    );
    const isCaught = (seed: number): boolean => (eighth[seed]?.length ?? 0) > 0;
    return [
      share(isCaught),
      share((seed) => isCaught(seed) && (eighth[seed] ?? []).every((found) => found.kind === kind)),
    ].map(percent);
  };
  console.log(
    `| ${[label, percent(falseAlarms), ...caught("lift", { lift: 0 }), ...caught("drift", { passRates: [0, 0.4] })].join(" | ")} |`,
  );
  if (falseAlarms > TARGET) process.exitCode = 1;
}
