import type { AgentSpec } from "../bench/schema/common.js";
import type { Agent } from "./agent.js";

/** Each agent's code loads only when a bench uses it. */
export async function loadAgent(spec: AgentSpec, benchFolder: string): Promise<Agent> {
  if (spec === "builtin") return (await import("./builtin/loop.js")).builtinAgent;
  return (await import("./command.js")).commandAgent(spec.command, benchFolder);
}
