import type { AgentSpec } from "../bench/schema/common.js";
import type { Agent } from "./agent.js";
import type { Adapter } from "./cli/adapter.js";

type CliName = Exclude<AgentSpec, "builtin" | "oneshot" | object>;

const ADAPTERS: Record<CliName, () => Promise<Adapter>> = {
  opencode: async () => (await import("./cli/opencode.js")).opencode,
  claude: async () => (await import("./cli/claude.js")).claude,
  codex: async () => (await import("./cli/codex.js")).codex,
  gemini: async () => (await import("./cli/gemini.js")).gemini,
};

/** Nothing for an agent that is no CLI. */
export async function loadAdapter(spec: AgentSpec): Promise<Adapter | undefined> {
  return typeof spec === "object" || spec === "builtin" || spec === "oneshot" ? undefined : ADAPTERS[spec]();
}

/** Each agent's code loads only when a bench uses it. */
export async function loadAgent(spec: AgentSpec, benchFolder: string): Promise<Agent> {
  if (spec === "builtin") return (await import("./builtin/loop.js")).builtinAgent;
  if (spec === "oneshot") return (await import("./oneshot.js")).oneshotAgent;
  if (typeof spec === "object") return (await import("./command.js")).commandAgent(spec.command, benchFolder);
  return (await import("./cli/headless.js")).headless(await ADAPTERS[spec]());
}
