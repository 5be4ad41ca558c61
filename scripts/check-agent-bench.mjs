// Checks `liftbench report` against the summaries that agent-bench's author published beside the raw runs.
// Usage: node scripts/check-agent-bench.mjs RESULTS (the results folder of cipherfoxie/agent-bench)
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2];
const cli = join(import.meta.dirname, "../dist/cli.js");
const report = (...args) =>
  JSON.parse(execFileSync(process.execPath, [cli, "report", "--format", "json", ...args]));
const percent = ({ count, of }) => (100 * count) / of;

let checked = 0;
for (const name of readdirSync(folder).filter((file) => file.startsWith("summary-"))) {
  const { cells } = report(join(folder, `${name.replace("summary", "runs")}l`));
  for (const published of JSON.parse(readFileSync(join(folder, name), "utf8"))) {
    const cell = cells.find(({ model, arm }) => model === published.model && arm === published.arm);
    const ours = {
      n: cell.trials,
      successRate: percent({ count: cell.passed, of: cell.trials }),
      meanToolCalls: cell.mean.toolCalls,
      meanTokensIn: cell.mean.inputTokens,
      meanTokensOut: cell.mean.outputTokens,
      meanWallS: cell.mean.wallMs / 1000,
      meanFilesChanged: cell.mean.diffFiles,
      meanLinesChanged: cell.mean.diffLines,
      regressionFreeRate: percent(cell.regressionFree),
      lintCleanRate: percent(cell.lintClean),
    };
    for (const [key, value] of Object.entries(ours)) {
      const rounded = Number(value.toFixed(key.startsWith("meanTokens") ? 0 : 1));
      assert.equal(rounded, published[key], `${name}: ${key} of ${published.arm} on ${published.model}`);
      checked++;
    }
  }
}
assert.ok(checked > 0, `${folder} has no summaries`);

const [headline] = report(folder, "--task", "ts-ambiguous", "--model", "*Mistral*").comparisons;
assert.deepEqual(
  [headline.passRate.baseline, headline.passRate.arm, headline.passRate.finding],
  [0, 1 / 3, "unclear"],
);
console.log(`${checked} published figures reproduced; Serena's 1/3 against 0/3 is unclear.`);
