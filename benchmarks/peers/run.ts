import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import type { Harness } from "./harness.js";
import { isolated } from "./isolation.js";
import { type ModelCounts, withModel } from "./model.js";
import { verify } from "./verify.js";
import { questionsFor, writeServer } from "./work.js";

export interface Run {
  cpuMs: number;
  peakBytes: number;
  model: ModelCounts;
}

// Found now, since the cleared PATH may not have it.
const PYTHON = execaSync("python3", ["-c", "import sys; print(sys.executable)"]).stdout;

/** One measured and verified run, from an empty folder and an empty home. */
export async function runTrials(harness: Harness, trials: number, scratch: string): Promise<Run> {
  const folder = mkdtempSync(join(scratch, "run-"));
  const at = (name: string): string => join(folder, name);
  const server = writeServer(folder);
  const questions = questionsFor(trials);

  const [, model] = await withModel((baseUrl) => {
    const command = harness.prepare(folder, { questions, baseUrl, server });
    const args = [join(import.meta.dirname, "usage.py"), at("usage.json"), ...command];
    return execa(PYTHON, args, isolated(folder, harness.variables));
  });
  verify(harness, questions, {
    model,
    server: readFileSync(at("server.log"), "utf8").trim().split("\n"),
    stored: await harness.readResults(folder),
  });

  const usage: Omit<Run, "model"> = JSON.parse(readFileSync(at("usage.json"), "utf8"));
  rmSync(folder, { recursive: true });
  return { ...usage, model };
}
