import { join } from "node:path";
import { loadBench } from "../bench/load.js";
import { readModel } from "../bench/models.js";
import { modelSchema } from "../bench/schema/model.js";
import { Source } from "../bench/yaml/source.js";
import { ROOT } from "../system/installation.js";
import { type ModelFlags, modelFromFlags } from "./model-flags.js";
import { type RunFlags, runCommand } from "./run.js";

export const DEMO: string = join(ROOT, "scenarios", "demo");

export function demoCommand({ model, baseUrl, apiKeyEnv, ...flags }: RunFlags & ModelFlags): Promise<number> {
  const bench = loadBench(DEMO);
  const named = modelFromFlags({ model, baseUrl, apiKeyEnv });
  const source = named && Source.of(JSON.stringify(named.entry), "--model", modelSchema, bench.problems);
  const real = source && readModel(named.name, source);
  bench.problems.throwIfAny();
  return runCommand(real ? { ...bench, models: [real] } : bench, flags);
}
