// How time and memory grow with ten times the trials, and the memory of a report of 100,000.
// Usage: npx tsx benchmarks/scale.ts (on Linux, with Python)
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withModel } from "./peers/model.js";
import { MODEL, questionsFor, writeServer } from "./peers/work.js";
import { measureCli, storeSimulated } from "./stored.js";

const TARGETS = { time: 12, memory: 2, reportMegabytes: 500 };
const TASKS = 200;

/** Two arms, in each of whose trials the model calls one tool. */
async function run(trials: number): ReturnType<typeof measureCli> {
  const folder = mkdtempSync(join(tmpdir(), "liftbench-scale-"));
  const [figures] = await withModel((baseUrl) => {
    const bench = {
      repeats: trials / TASKS / 2,
      sandbox: "none",
      models: { [MODEL]: { "base-url": baseUrl } },
      arms: {
        baseline: { mcp: { store: { ...writeServer(folder), reuse: true } } },
        cold: { extends: "baseline", settings: { temperature: 0 } },
      },
      tasks: questionsFor(TASKS).map(({ key, prompt, expected }) => ({
        id: key,
        prompt,
        gates: [{ answer: { includes: [expected] } }],
      })),
    };
    writeFileSync(join(folder, "liftbench.json"), JSON.stringify(bench));
    return measureCli(folder, "run", "--out", "out");
  });
  const passed = readFileSync(join(folder, "out/trials.jsonl"), "utf8").split('"outcome":"pass"').length - 1;
  rmSync(folder, { recursive: true });
  if (passed !== trials) throw new Error(`${passed} of ${trials} trials passed.`);
  return figures;
}

const [few, many] = [await run(2000), await run(20_000)];
const [time, memory] = [many.seconds / few.seconds, many.megabytes / few.megabytes];
console.log(`2,000 trials: ${few.seconds.toFixed(1)} s, ${few.megabytes.toFixed(0)} MB`);
console.log(
  `20,000 trials: ${time.toFixed(1)}× the time (target ${TARGETS.time}), ${memory.toFixed(2)}× the memory (target ${TARGETS.memory})`,
);

const { folder } = storeSimulated({ tasks: 500, repeats: 100, lift: 0.01, noise: 1 });
let peak = 0;
for (const format of ["table", "html", "csv", "junit"]) {
  const { seconds, megabytes } = await measureCli(folder, "report", ".", "--format", format, "-o", "report");
  console.log(`A report of 100,000 trials as ${format}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
  peak = Math.max(peak, megabytes);
}
rmSync(folder, { recursive: true });
process.exitCode = time <= TARGETS.time && memory <= TARGETS.memory && peak < TARGETS.reportMegabytes ? 0 : 1;
