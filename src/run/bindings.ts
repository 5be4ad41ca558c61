import type { Arm, Model } from "../bench/bench.js";
import { bindArm, bindModel, type Endpoint } from "../bench/bind.js";
import type { Secrets } from "../system/secrets.js";
import type { Plan } from "./plan.js";

/** The plan's models and arms, with their variables filled in. */
export interface Bindings {
  endpoints: Map<Model, Endpoint>;
  arms: Map<Arm, Arm>;
}

/** Throws a ConfigError for each variable that this plan's trials need and that is not set. */
export function bindPlan({ bench, own, tasks }: Plan, secrets: Secrets): Bindings {
  const { variables } = bench;
  secrets.addNamed(variables);
  const bindings = {
    endpoints: new Map(own.models.map((model) => [model, bindModel(model, variables, secrets)])),
    arms: new Map(own.arms.map((arm) => [arm, bindArm(arm, tasks, variables, secrets)])),
  };
  bench.problems.throwIfAny();
  return bindings;
}
