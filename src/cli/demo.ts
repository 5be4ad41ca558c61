import { join } from "node:path";
import type { Bench } from "../bench/bench.js";
import { loadBench } from "../bench/load.js";
import { readModel } from "../bench/models.js";
import { modelSchema } from "../bench/schema/model.js";
import { Source } from "../bench/source.js";
import { PROVIDER_NAMES } from "../models/providers.js";
import { UsageError } from "../system/errors.js";
import { ROOT } from "../system/installation.js";
import { listed } from "../system/text.js";
import { type RunFlags, runCommand } from "./run.js";

export interface DemoFlags extends RunFlags {
  baseUrl?: string;
  apiKeyEnv?: string;
}

export function demoCommand({ model, baseUrl, apiKeyEnv, ...flags }: DemoFlags): Promise<number> {
  const bench = loadBench(join(ROOT, "scenarios", "demo"));
  if (model === undefined && (baseUrl ?? apiKeyEnv))
    throw new UsageError("Name the model too, with --model NAME.");
  return runCommand(model === undefined ? bench : withModel(bench, model, baseUrl, apiKeyEnv), flags);
}

function withModel(
  bench: Bench,
  name: string,
  baseUrl: string | undefined,
  apiKeyEnv: string | undefined,
): Bench {
  const providers = PROVIDER_NAMES.filter((provider) => provider !== "simulated");
  const named = providers.find((candidate) => name.startsWith(`${candidate}/`));
  // Beside an address, "openai/gpt-oss-20b" is a model's own name, and OpenAI's key must not go there.
  const provider = baseUrl && named?.startsWith("open") ? undefined : named;
  if (!provider && !baseUrl) {
    throw new UsageError(
      `Where is "${name}" served? Add --base-url URL, or write PROVIDER/NAME with ${listed(providers, "or")}.`,
    );
  }
  const id = provider ? name.slice(provider.length + 1) : name;
  const entry = JSON.stringify({ provider, model: id, "base-url": baseUrl, "api-key-env": apiKeyEnv });
  const source = Source.of(entry, "--model", modelSchema, bench.problems);
  const model = source && readModel(name, source);
  bench.problems.throwIfAny();
  return { ...bench, models: model ? [model] : [] };
}
