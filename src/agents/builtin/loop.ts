import { type Offer, toOffers } from "../../mcp/offer.js";
import type { Reply, ToolCall } from "../../meter/protocol.js";
import type { Agent, Assignment } from "../agent.js";
import { type ChatMessage, connect } from "./client.js";
import { argumentsOf, callTool, type Tool } from "./tool.js";
import { toolsFor } from "./toolbox.js";

const CODING_PROMPT =
  "You are a coding agent. Use the tools to do the task in the workspace; paths are relative to its root. " +
  "When the task is done, reply without calling a tool.";

export const builtinAgent: Agent = (assignment) => {
  const { arm, servers, scope, env, session, folders, notes } = assignment;
  const host = { scope, env, signal: session.signal, workspace: folders.work };
  return servers.use(arm.servers, host, async (connections) => {
    const offers = toOffers(connections.map((connection) => connection.handshake));
    const tools = toolsFor(assignment, connections, offers);
    notes.offers = offers;
    session.clock.start();
    try {
      return await converse(assignment, systemPrompt(assignment, offers), tools);
    } finally {
      session.clock.stop();
    }
  });
};

async function converse(
  { task, origin, session, notes }: Assignment,
  system: string,
  tools: Tool[],
): Promise<string> {
  const ask = connect(`${origin}/v1`, session, tools);
  const messages: ChatMessage[] = system ? [{ role: "system", content: system }] : [];
  messages.push({ role: "user", content: task.prompt });
  notes.toolErrors = 0;
  for (;;) {
    const reply = await ask(messages);
    if (reply.toolCalls.length === 0) return reply.text;
    const calls = reply.toolCalls.map((call, index) => ({
      ...call,
      id: call.id || `call_${messages.length}_${index}`,
    }));
    messages.push(assistantMessage(reply, calls));
    // One at a time, in the model's order: a write and the test of it often come in one reply.
    for (const call of calls) {
      const { text, isError } = await callTool(call, tools);
      session.signal.throwIfAborted();
      if (isError) notes.toolErrors++;
      messages.push({
        role: "tool",
        tool_call_id: call.id,
        content: isError ? `Error: ${text}` : text || "(no output)",
      });
    }
  }
}

/** Servers refuse a history with a malformed call, so it goes back repaired; its result says what was wrong. */
function assistantMessage(reply: Reply, calls: ToolCall[]): ChatMessage {
  return {
    role: "assistant",
    content: reply.text,
    tool_calls: calls.map((call) => ({
      id: call.id,
      type: "function",
      function: {
        name: call.name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed",
        arguments: (argumentsOf(call) && call.arguments.trim()) || "{}",
      },
    })),
  };
}

function systemPrompt({ task, arm }: Assignment, offers: Offer[]): string {
  const skills = arm.skills.map(({ name, description }) => `- ${name}: ${description}`);
  return [
    task.system ?? (task.fixture && CODING_PROMPT),
    ...arm.instructions.map(({ text }) => text),
    ...offers.map(
      ({ server, instructions }) => instructions && `About the tools of ${server}:\n${instructions}`,
    ),
    skills.length > 0 &&
      ["When one of these skills fits the task, load it with the skill tool:", ...skills].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
