import { ownToolNames } from "../agents/builtin/toolbox.js";
import { type Arm, agentOf, type Bench, type Task } from "../bench/bench.js";
import type { ServerTools } from "../mcp/server-tools.js";
import { nearest } from "../system/nearest.js";
import { listed } from "../system/text.js";
import { isNamed } from "./tools.js";

/**
 * What is wrong with a task's tools gates, given what the servers that were met offer. A call that only one arm can
 * make decides the trial by itself.
 */
export function doubtsAboutTools(task: Task, bench: Bench, offersOf: (arm: Arm) => ServerTools[]): string[] {
  const gates = task.gates.flatMap((gate) => (gate.kind === "tools" ? [gate.options] : []));
  if (gates.length === 0) return [];
  const arms = bench.arms.map((arm) => ({
    name: arm.name,
    served: offersOf(arm).flatMap(({ tools }) =>
      tools.flatMap(({ name, server, wireName }) => [name, server, wireName]),
    ),
    builtIn: ownToolNames(task, arm),
    // A server that was left out, or did not start, may have any tool.
    isMet: offersOf(arm).length === arm.servers.length,
    // Other agents have tools of their own, by names that we cannot know.
    isOurs: bench.models.every((model) => ["builtin", "oneshot"].includes(String(agentOf(model, arm)))),
  }));
  const lacking = (pattern: string): string[] => {
    const isServed = arms.some(({ served }) => isNamed(served, pattern));
    return arms
      .filter(({ isMet, isOurs }) => isMet && (isOurs || isServed))
      .filter(({ served, builtIn }) => !isNamed([...served, ...builtIn], pattern))
      .map(({ name }) => name);
  };
  const unknown = (pattern: string): string => {
    const meant = nearest(
      pattern,
      arms.flatMap(({ served, builtIn }) => [...served, ...builtIn]),
    );
    return `names the tool "${pattern}", which no arm has. ${meant ? `Did you mean "${meant}"?` : "Correct the name."}`;
  };
  return [
    ...gates.flatMap(({ never = [] }) =>
      never.filter((name) => lacking(name).length === arms.length).map(unknown),
    ),
    ...gates.flatMap(({ called = [] }) =>
      called.flatMap((name) => {
        const without = lacking(name);
        if (without.length === 0) return [];
        if (without.length === arms.length) return unknown(name);
        return `requires a call of "${name}", so ${listed(without)} can never pass it, and any other arm looks better. Grade the result instead: the report says how often a tool was used.`;
      }),
    ),
  ];
}
