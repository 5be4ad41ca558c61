// Times a whole `liftbench report` of 1,000 trials against a bare start of Node, in turns.
// Usage: npx tsx benchmarks/report-speed.ts
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { median } from "./median.js";
import { CLI, storeSimulated } from "./stored.js";

const TARGET = 5;
const ROUNDS = 31;

function time(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { env: {}, stdio: "ignore" });
  return performance.now() - start;
}

// A gain too small to settle is the slow case, since the report then works out how many repeats would.
const { folder } = storeSimulated({ tasks: 50, repeats: 10, lift: 0.05, spend: 0.92, noise: 1 });
const rounds = Array.from({ length: ROUNDS }, () => ({
  bare: time(["-e", ""]),
  report: time([CLI, "report", folder]),
}));
rmSync(folder, { recursive: true });

const [bare, report] = [
  median(rounds.map((round) => round.bare)),
  median(rounds.map((round) => round.report)),
];
console.log(
  `Node ${process.versions.node}: bare ${bare.toFixed(0)} ms, report ${report.toFixed(0)} ms, ${(report / bare).toFixed(1)}× (target ${TARGET}×)`,
);
process.exitCode = report / bare <= TARGET ? 0 : 1;
