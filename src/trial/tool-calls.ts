import { isDeepStrictEqual } from "node:util";
import type { AgentReport, ExecutedCall } from "../agents/agent.js";
import { argumentsOf } from "../agents/builtin/tool.js";
import { type CalledTool, serverOf, toolNameOf } from "../gates/calls.js";
import { recognise, type ServerTools } from "../mcp/server-tools.js";
import type { Exchange } from "../meter/session.js";
import type { Message, OfferedTool, ToolCall } from "../protocols/protocol.js";
import { unique } from "../system/collections.js";
import { parseJson } from "../system/json.js";

/** What Codex and Gemini CLI call theirs, so that one gate serves every agent. */
const SHELLS = ["exec_command", "shell", "shell_command", "run_shell_command"];

/** The model's calls, from the meter's record. */
export function calledTools(exchanges: Exchange[], serverTools: ServerTools[]): CalledTool[] {
  const resultOf = resultFinder(exchanges);
  return exchanges.flatMap(({ prompt, reply, complete }, index) =>
    (complete && reply ? reply.toolCalls : []).map((call): CalledTool => {
      const { name, arguments: input } = call;
      const offered = prompt.tools.find((tool) => tool.name === name);
      const isReadable = !input.trim().startsWith("{") || parseJson(input) !== undefined;
      const named = calledTool(offered ?? { name, description: "" }, offered ? serverTools : []);
      const isReal = offered !== undefined && isReadable;
      return {
        ...named,
        isReal,
        args: argumentsOf(call) ?? null,
        ok: isReal ? null : false,
        result: resultOf(call, index),
      };
    }),
  );
}

/** Finds a call's result in the requests after it. Some servers use one id again in every turn. */
function resultFinder(exchanges: Exchange[]): (call: ToolCall, index: number) => string | null {
  const taken = new Set<Message>();
  return ({ id }, index) => {
    const known = exchanges[index]?.prompt.messages.length ?? 0;
    for (const { prompt } of exchanges.slice(index + 1, index + 6)) {
      const answer = prompt.messages
        .slice(known)
        .find((message) => message.role === "tool" && message.toolCallId === id && !taken.has(message));
      if (!answer) continue;
      taken.add(answer);
      return answer.text;
    }
    return null;
  };
}

/** A call of which only the tool is known. */
export function calledTool(seen: OfferedTool, serverTools: ServerTools[]): CalledTool {
  const tool = recognise(seen, serverTools);
  return {
    name: seen.name,
    aliases: tool ? [tool.name, tool.server, tool.wireName] : SHELLS.includes(seen.name) ? ["bash"] : [],
    isReal: true,
    args: null,
    ok: null,
    result: null,
  };
}

/** The model's calls, each with the outcome that liftbench saw when it ran the tool or passed the call on. */
export function withOutcomes(calls: CalledTool[], { executed, serverLogs }: AgentReport): CalledTool[] {
  const unmatched = new Set(executed);
  const matches = new Map<CalledTool, ExecutedCall>();
  // Calls that run at once end in any order, so equal arguments come first. An agent may also alter arguments.
  for (const isStrict of [true, false]) {
    for (const call of calls.filter((one) => one.isReal && !matches.has(one))) {
      const [name, server] = [toolNameOf(call), serverOf(call)];
      for (const one of unmatched) {
        if (
          one.name !== name ||
          one.server !== server ||
          (isStrict && !isDeepStrictEqual(one.args, call.args))
        )
          continue;
        matches.set(call, one);
        unmatched.delete(one);
        break;
      }
    }
  }
  const started = unique(serverLogs.map(({ name }) => name));
  return calls.map((call) => {
    const seen = matches.get(call);
    if (seen) return { ...call, args: call.args ?? seen.args, ok: seen.ok, result: seen.result };
    // A call that never reached a server of ours was refused by the agent, or cut short.
    return started.includes(serverOf(call) ?? "") ? { ...call, ok: false } : call;
  });
}

export function countByName(calls: CalledTool[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { name } of calls) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}
