// Times a pristine workspace of 5,000 files after a trial has edited it, against a copy with git init and a commit.
// Usage: npx tsx benchmarks/workspace.ts

import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SILENT } from "../src/system/log.js";
import { Workspaces } from "../src/workspace/workspaces.js";
import { median } from "./median.js";

const TARGET = 8;
const ROUNDS = 11;

const scratch = mkdtempSync(join(tmpdir(), "liftbench-workspace-"));
const fixture = join(scratch, "fixture");
for (let file = 0; file < 5000; file++) {
  const folder = join(fixture, `package-${file % 20}`, `part-${file % 200}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${file}.ts`), `export const value${file} = ${file};\n`.repeat(60));
}

function timeCopy(): number {
  const script =
    "cp -r fixture copy && cd copy && git init -q && git add -A && git -c user.name=a -c user.email=a@localhost commit -qm a";
  const start = performance.now();
  execFileSync("sh", ["-c", script], { cwd: scratch, env: { PATH: process.env.PATH } });
  const ms = performance.now() - start;
  rmSync(join(scratch, "copy"), { recursive: true });
  return ms;
}

const workspaces = new Workspaces(new Set(), new AbortController().signal, SILENT);
async function timeReset(): Promise<number> {
  const start = performance.now();
  using workspace = await workspaces.borrow({ fixture, ref: undefined, setup: undefined });
  const { work } = workspace.folders;
  const ms = performance.now() - start;
  for (let file = 0; file < 20; file++)
    appendFileSync(join(work, `package-${file}/part-${file}/${file}.ts`), "//");
  writeFileSync(join(work, "new.ts"), "");
  rmSync(join(work, "package-1/part-21"), { recursive: true });
  return ms;
}

const first = await timeReset();
const rounds: { copy: number; reset: number }[] = [];
for (let round = 0; round < ROUNDS; round++) rounds.push({ copy: timeCopy(), reset: await timeReset() });
workspaces.close();
rmSync(scratch, { recursive: true });

const [copy, reset] = [median(rounds.map((round) => round.copy)), median(rounds.map((round) => round.reset))];
console.log(
  `copy and commit ${copy.toFixed(0)} ms, reset ${reset.toFixed(0)} ms: 1/${(copy / reset).toFixed(1)} (target 1/${TARGET}). The first took ${first.toFixed(0)} ms.`,
);
process.exitCode = copy / reset >= TARGET ? 0 : 1;
