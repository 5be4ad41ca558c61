import { join } from "node:path";
import { loadBench } from "../bench/load.js";
import { readModel } from "../bench/models.js";
import { modelSchema } from "../bench/schema/model.js";
import { Source } from "../bench/yaml/source.js";
import type { Run } from "../results/run.js";
import { ROOT } from "../system/installation.js";
import { plural } from "../system/text.js";
import { printStatus } from "./console.js";
import { type ModelFlags, modelFromFlags } from "./model-flags.js";
import { type RunFlags, runCommand } from "./run.js";

const DEMO = join(ROOT, "scenarios", "demo");
const RECORDED = { model: "smollm3", bench: join(DEMO, "smollm3.yaml"), results: join(DEMO, "results") };

/** The bench that made a result folder of the demo. */
export function demoBenchOf({ models }: Run): string {
  return models.some(({ name }) => name === RECORDED.model) ? RECORDED.bench : DEMO;
}

export function demoCommand({ model, baseUrl, apiKeyEnv, ...flags }: RunFlags & ModelFlags): Promise<number> {
  if (model === "simulated" && baseUrl === undefined) return runCommand(loadBench(DEMO), flags);
  const named = modelFromFlags({ model, baseUrl, apiKeyEnv });
  if (!named) return playDemo(flags);
  const bench = loadBench(DEMO);
  const source = Source.of(JSON.stringify(named.entry), "--model", modelSchema, bench.problems);
  const real = source && readModel(named.name, source);
  bench.problems.throwIfAny();
  return runCommand(real ? { ...bench, models: [real] } : bench, flags);
}

function playDemo(flags: RunFlags): Promise<number> {
  const bench = loadBench(RECORDED.bench);
  if (!flags.aa && (flags.repeats ?? 1) <= bench.repeats)
    return runCommand(bench, { ...flags, recorded: RECORDED.results });
  printStatus(
    `The recording has ${plural(bench.repeats, "repeat")} and no --aa run, so the model is simulated.`,
  );
  return runCommand(loadBench(DEMO), flags);
}
