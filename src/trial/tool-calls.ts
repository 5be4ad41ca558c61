import type { CalledTool } from "../gates/gate.js";
import { recognise, type ServerTools } from "../mcp/server-tools.js";
import type { Exchange } from "../meter/session.js";
import type { OfferedTool } from "../protocols/protocol.js";
import { parseJson } from "../system/json.js";

/** What Codex and Gemini CLI call theirs, so that one gate serves every agent. */
const SHELLS = ["exec_command", "shell", "shell_command", "run_shell_command"];

export function calledTools(exchanges: Exchange[], serverTools: ServerTools[]): CalledTool[] {
  return exchanges.flatMap(({ prompt, reply, complete }) =>
    (complete && reply ? reply.toolCalls : []).map(({ name, arguments: input }) => {
      const offered = prompt.tools.find((tool) => tool.name === name);
      const isReadable = !input.trim().startsWith("{") || parseJson(input) !== undefined;
      return offered ? calledTool(offered, isReadable, serverTools) : { name, aliases: [], isReal: false };
    }),
  );
}

export function calledTool(seen: OfferedTool, isReal: boolean, serverTools: ServerTools[]): CalledTool {
  const tool = recognise(seen, serverTools);
  return {
    name: seen.name,
    aliases: tool ? [tool.name, tool.server, tool.wireName] : SHELLS.includes(seen.name) ? ["bash"] : [],
    isReal,
  };
}

export function countByName(calls: CalledTool[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { name } of calls) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}
