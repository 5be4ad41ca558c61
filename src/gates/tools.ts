import { NEVER_CALLED } from "../results/trial.js";
import { unique } from "../system/collections.js";
import { matchesName } from "../system/names.js";
import { nearest } from "../system/nearest.js";
import { listed } from "../system/text.js";
import type { ArmTools, CalledTool, GateDefinition } from "./gate.js";
import { resultOf } from "./gate.js";

export const toolsGate: GateDefinition<"tools"> = ({ called = [], never = [], none }) => ({
  reads: ["toolCalls"],
  requiredCalls: called,

  async check({ calls }) {
    const matches = (call: CalledTool, pattern: string): boolean =>
      isNamed([call.name, ...call.aliases], pattern);
    const unused = called.filter((pattern) => !calls.some((call) => call.isReal && matches(call, pattern)));
    const forbidden = calls.filter((call) => none || never.some((pattern) => matches(call, pattern)));
    return resultOf([
      ...(unused.length > 0 ? [`${NEVER_CALLED} ${listed(unused, "or")}`] : []),
      ...(forbidden.length > 0 ? [`called ${listed(unique(forbidden.map(({ name }) => name)))}`] : []),
    ]);
  },

  lintTools: (arms) =>
    [...never, ...called].flatMap((name) => {
      const without = armsLacking(name, arms);
      if (without.length === arms.length) return unknownTool(name, arms);
      if (without.length === 0 || !called.includes(name)) return [];
      return `requires a call of "${name}", so ${listed(without)} can never pass it, and any other arm looks better. Grade the result instead: the report says how often a tool was used.`;
    }),
});

function isNamed(names: string[], pattern: string): boolean {
  return names.some((name) => matchesName(name.toLowerCase(), pattern.toLowerCase()));
}

/** The arms that surely have no such tool. */
function armsLacking(pattern: string, arms: ArmTools[]): string[] {
  const isServed = arms.some(({ served }) => isNamed(served, pattern));
  return arms
    .filter(({ hasAllServers, hasOurAgent }) => hasAllServers && (hasOurAgent || isServed))
    .filter(({ served, builtIn }) => !isNamed([...served, ...builtIn], pattern))
    .map(({ arm }) => arm);
}

function unknownTool(pattern: string, arms: ArmTools[]): string {
  const meant = nearest(
    pattern,
    arms.flatMap(({ served, builtIn }) => [...served, ...builtIn]),
  );
  return `names the tool "${pattern}", which no arm has. ${meant ? `Did you mean "${meant}"?` : "Correct the name."}`;
}
