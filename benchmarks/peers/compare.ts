// The part of peers.ts that runs with no network.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bareRequestCpuMs } from "./bare-request.js";
import type { Harness } from "./harness.js";
import { inspect } from "./inspect.js";
import { liftbench } from "./liftbench.js";
import { type Name, readOptions } from "./options.js";
import { promptfoo } from "./promptfoo.js";
import { type Measured, printFigures } from "./report.js";
import { runTrials } from "./run.js";
import { timeStartup } from "./startup.js";
import { judgeTargets } from "./targets.js";

const options = readOptions();
const scratch = mkdtempSync(join(tmpdir(), "liftbench-peers-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

const OPEN: Record<Name, () => Harness | Promise<Harness>> = {
  liftbench: () => liftbench(options.liftbenchFolder, join(scratch, "installed")),
  promptfoo: () => promptfoo(join(options.peersFolder, "promptfoo")),
  inspect: () => inspect(join(options.peersFolder, "inspect")),
};

async function measure(): Promise<Measured[]> {
  const all: Measured[] = [];
  for (const name of options.names) {
    const harness = await OPEN[name]();
    console.error(`Timing --version: ${harness.name}`);
    all.push({ harness, startup: timeStartup(harness, join(scratch, name)), rounds: [] });
  }
  // In turns, so that a busy spell of the machine falls on all alike.
  for (let round = 1; round <= options.rounds; round++) {
    for (const { harness, rounds } of all) {
      console.error(`Round ${round} of ${options.rounds}: ${harness.name}`);
      const few = await runTrials(harness, options.few, scratch);
      const many = await runTrials(harness, options.many, scratch);
      rounds.push({ ...many, trialCpuMs: (many.cpuMs - few.cpuMs) / (options.many - options.few) });
    }
  }
  return all;
}

try {
  const all = await measure();
  printFigures(all, await bareRequestCpuMs(), options);
  process.exitCode = judgeTargets(all) ? 0 : 1;
} catch (error) {
  // Not 1, so that a broken run cannot be taken for a missed target.
  console.error((error as Error).message);
  process.exitCode = 2;
}
