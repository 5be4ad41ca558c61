// Checks `liftbench report` against the pass counts that Context Bench's authors published, from their judges' votes.
// Usage: node scripts/check-context-bench.mjs VOTES.jsonl
// Each line is {run, server, scenario, judges: [{model, completeness, relevance, score, confidence}]}.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PUBLISHED = { deepcon: 18, context7: 13, nia: 11, exa: 5 };
const cli = join(import.meta.dirname, "../dist/cli.js");
const lines = readFileSync(process.argv[2], "utf8").trim().split("\n");
const workspace = mkdtempSync(join(tmpdir(), "context-bench-"));
process.on("exit", () => rmSync(workspace, { recursive: true }));

const runs = new Set();
for (const { run, server, scenario, judges } of lines.map((line) => JSON.parse(line))) {
  const folder = join(workspace, run, "oneshot", server, scenario);
  // The stored verdicts are left out, so that ours can come from the votes alone.
  const models = judges.map(({ score, ...vote }) => ({ ...vote, overall_score: score }));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "evaluation_oneshot.json"), JSON.stringify({ scenario, models }));
  runs.add(join(workspace, run));
}

const report = JSON.parse(execFileSync(process.execPath, [cli, "report", "--format", "json", ...runs]));
const [{ rows }] = report.leaderboards;
assert.deepEqual(
  rows.map(({ arm, passed, n }) => [arm, passed, n]),
  Object.entries(PUBLISHED).map(([arm, passed]) => [arm, passed, 20]),
);
assert.ok(!rows[0].beats.includes("context7"), "The leaderboard claims that 18 of 20 beats 13.");
assert.ok(rows[0].beats.includes("exa"), "The leaderboard does not see that 18 of 20 beats 5.");
console.log("18, 13, 11 and 5 reproduced; the data does not separate 18 from 13.");
