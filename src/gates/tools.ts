import { NEVER_CALLED } from "../results/trial.js";
import { matchesName } from "../system/names.js";
import { listed } from "../system/text.js";
import { type CalledTool, type Check, resultOf } from "./gate.js";

export const toolsGate: Check<"tools"> = async ({ called = [], never = [], none }, { calls }) => {
  const matches = (call: CalledTool, pattern: string): boolean =>
    isNamed([call.name, ...call.aliases], pattern);
  const unused = called.filter((pattern) => !calls.some((call) => call.isReal && matches(call, pattern)));
  const forbidden = calls.filter((call) => none || never.some((pattern) => matches(call, pattern)));
  return resultOf([
    ...(unused.length > 0 ? [`${NEVER_CALLED} ${listed(unused, "or")}`] : []),
    ...(forbidden.length > 0 ? [`called ${listed([...new Set(forbidden.map(({ name }) => name))])}`] : []),
  ]);
};

export function isNamed(names: string[], pattern: string): boolean {
  return names.some((name) => matchesName(name.toLowerCase(), pattern.toLowerCase()));
}
