import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { type Trial, trialId } from "../src/results/trial.js";
import { type Design, simulate } from "./world.js";

export const CLI = join(import.meta.dirname, "../dist/cli.js");

/** What a real trial's line has beside its figures, so that the file is of a real size. */
function restOfLine({ outcome, repeat }: Trial): Partial<Trial> {
  const detail =
    outcome === "pass" ? "ok" : `AssertionError: expected ${repeat} pages to be 3, at paging.test.js:12`;
  return {
    reason: outcome === "pass" ? null : `run: npm test: ${detail}`,
    gates: [
      { name: "run: npm test", pass: outcome === "pass", detail },
      { name: "unchanged", pass: true, detail: "" },
    ],
    agent: { name: "builtin", version: "1.0.0" },
    exposure: {
      offered: true,
      used: true,
      parts: [{ kind: "server", name: "docs", offered: true, used: true }],
    },
    diff: { files: 2, lines: 14, minimality: 0.5 },
    speed: { firstTokenMs: 412.5, outputPerSecond: 61.25, modelMs: 9000, toolMs: 1200 },
    server: { kind: "vllm", version: "0.11.0", models: ["Qwen/Qwen3-32B"], otherClients: false },
    startedAt: "2030-01-01T03:00:00.000Z",
    host: "gpu-runner",
  };
}

/** Writes a simulated run as a result folder, for the caller to remove. */
export function storeSimulated(design: Design): { folder: string; trials: Trial[] } {
  const { run, trials: nameless } = simulate(design, 1).results;
  const trials = nameless.map((trial) => ({ ...trial, id: trialId(trial), ...restOfLine(trial) }));
  const folder = mkdtempSync(join(tmpdir(), "liftbench-stored-"));
  writeFileSync(join(folder, "run.json"), JSON.stringify(run));
  writeFileSync(join(folder, "trials.jsonl"), trials.map((trial) => `${JSON.stringify(trial)}\n`).join(""));
  return { folder, trials };
}

/** The time and peak memory of one command of the CLI. */
export async function measureCli(
  folder: string,
  ...args: string[]
): Promise<{ seconds: number; megabytes: number }> {
  const usage = join(folder, "usage.json");
  const command = [join(import.meta.dirname, "peers/usage.py"), usage, process.execPath, CLI, ...args];
  const { durationMs } = await execa("python3", command, { cwd: folder, stdio: "ignore" });
  return { seconds: durationMs / 1000, megabytes: JSON.parse(readFileSync(usage, "utf8")).peakBytes / 1e6 };
}
