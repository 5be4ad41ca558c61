import { dirname, resolve } from "node:path";
import type { Bench } from "../../bench/bench.js";
import { resolveModel } from "../../bench/endpoint.js";
import { benchFrom } from "../../bench/load.js";
import { readModel } from "../../bench/models.js";
import { isAddress } from "../../bench/resolve-servers.js";
import { expand, readVariables, reportUnset, type Variables } from "../../bench/variables.js";
import { Problems } from "../../bench/yaml/problems.js";
import type { Secrets } from "../../system/secrets.js";
import { benchOf } from "./bench.js";
import { keyVariableOf, type Llm, readScenarios, type Scenario } from "./config.js";

export interface ScenarioBench {
  scenario: Scenario;
  bench: Bench;
}

/** A bench for each scenario, or a ConfigError with all that would stop any of them, by the file's own lines. */
export function loadJobs(path: string, secrets: Secrets): ScenarioBench[] {
  const file = resolve(path);
  const problems = new Problems();
  const scenarios = readScenarios(file, problems);
  // The harness's users keep their .env in the working directory, wherever the config is.
  const variables = { ...readVariables(".", {}), ...readVariables(dirname(file), {}) };
  for (const { agent, judge, server } of scenarios) {
    for (const llm of [agent, judge]) checkLlm(llm, variables, secrets);
    if (!server) continue;
    const place = server.source.at("uri");
    isAddress(expand(server.uri, variables, place), place, secrets);
  }
  problems.throwIfAny();
  return scenarios.map((scenario) => ({
    scenario,
    bench: { ...benchFrom(benchOf(scenario), file), variables },
  }));
}

function checkLlm(llm: Llm, variables: Variables, secrets: Secrets): void {
  const key = keyVariableOf(llm);
  if (key && !variables[key]) reportUnset(key, llm.source.at("auth", "api-key-env"));
  // Apart from its key, the entry has the form of our own.
  const model = readModel(llm.name, llm.source);
  if (model) resolveModel({ ...model, apiKeyEnv: undefined }, [], variables, secrets);
}
