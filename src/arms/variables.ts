import type { Arm } from "../bench/bench.js";
import { conceal } from "../system/conceal.js";
import type { ArmPart } from "./part.js";

const valuesOf = ({ env }: Arm): Record<string, string> =>
  Object.fromEntries(env.map(({ name, value }) => [name, value]));

/** liftbench starts the agent with these itself, so they leave no trace in a request and need none. */
export const variablesPart: ArmPart = {
  kind: "variable",
  items: ({ env }) => env.map(({ name, source }) => [name, source.value]),
  fingerprint: (arm, { portable }) => (arm.env.length > 0 ? portable(valuesOf(arm)) : undefined),
  exposure: ({ env }) => env.map(({ name }) => ({ name, offered: true, used: null })),
  leaks: () => [],
  show: (arm) => conceal({ env: valuesOf(arm) }).env,
};
