import { PLAIN_ARM } from "../bench/arms.js";
import { type Arm, judgesFor, type Model } from "../bench/bench.js";
import { bindArm } from "../bench/bind.js";
import { bindModel, type Endpoint } from "../bench/endpoint.js";
import type { Secrets } from "../system/secrets.js";
import type { Plan } from "./plan.js";

/** The plan's models and arms, with their variables filled in. */
export interface Bindings {
  endpoints: Map<Model, Endpoint>;
  judges: Map<string, Endpoint>;
  arms: Map<Arm, Arm>;
}

/** Throws a ConfigError for each variable that this plan's trials need and that is not set. */
export function bindPlan({ bench, own, tasks }: Plan, secrets: Secrets): Bindings {
  const { variables } = bench;
  secrets.addFromEnvironment(variables);
  // The keys of the models that will not run are as secret, where they are set.
  for (const { apiKeyEnv } of bench.models) secrets.add(apiKeyEnv && variables[apiKeyEnv]);
  const judges = judgesFor(tasks, bench);
  const bindings = {
    endpoints: new Map(own.models.map((model) => [model, bindModel(model, own.arms, variables, secrets)])),
    judges: new Map(judges.map((judge) => [judge.name, bindModel(judge, [PLAIN_ARM], variables, secrets)])),
    arms: new Map(own.arms.map((arm) => [arm, bindArm(arm, variables, secrets)])),
  };
  bench.problems.throwIfAny();
  return bindings;
}

/** Where the models and remote servers really are, which a run's record leaves as variables. */
export function addressesIn({ endpoints, arms }: Bindings): string[] {
  const urls = [...arms.values()].flatMap((arm) => arm.servers.flatMap((server) => server.entry.url ?? []));
  return [...[...endpoints.values()].map((endpoint) => endpoint.baseUrl), ...urls];
}
