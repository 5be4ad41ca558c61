import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Trial, trialId } from "../src/results/trial.js";
import { type Design, simulate } from "./world.js";

export const CLI = join(import.meta.dirname, "../dist/cli.js");

/** Writes a simulated run as a result folder, for the caller to remove. */
export function storeSimulated(design: Design): { folder: string; trials: Trial[] } {
  const { run, trials: nameless } = simulate(design, 1).results;
  const trials = nameless.map((trial) => ({ ...trial, id: trialId(trial) }));
  const folder = mkdtempSync(join(tmpdir(), "liftbench-stored-"));
  writeFileSync(join(folder, "run.json"), JSON.stringify(run));
  writeFileSync(join(folder, "trials.jsonl"), trials.map((trial) => `${JSON.stringify(trial)}\n`).join(""));
  return { folder, trials };
}
