import { isRecord } from "../system/text.js";
import type { Json, Message, Protocol, Reply, ReplyReader, Tokens, ToolCall } from "./protocol.js";

const record = (value: unknown): Json => (isRecord(value) ? value : {});
const records = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isRecord) : []);
const text = (value: unknown): string => (typeof value === "string" ? value : "");
const amount = (value: unknown): number | null => (typeof value === "number" && value >= 0 ? value : null);

export const chatCompletions: Protocol = {
  route: (path) => (path.endsWith("/chat/completions") ? "/chat/completions" : undefined),

  prepare(request, model, settings) {
    const usage = request.stream && {
      stream_options: { ...record(request.stream_options), include_usage: true },
    };
    return { ...request, ...settings, model, ...(usage || {}) };
  },

  unrequestedEvents(request) {
    if (!request.stream || record(request.stream_options).include_usage) return undefined;
    return (data) => isRecord(data) && isRecord(data.usage) && records(data.choices).length === 0;
  },

  readPrompt: (request) => ({
    messages: records(request.messages).map(readMessage),
    tools: records(request.tools)
      .map((tool) => record(tool.function))
      .map((tool) => ({ name: text(tool.name), description: text(tool.description) })),
  }),

  newReader: () => new ChatReader(),
};

function readMessage(message: Json): Message {
  const role = (["user", "assistant", "tool"] as const).find((known) => known === message.role) ?? "system";
  const toolCalls = records(message.tool_calls).map((call) => ({
    id: text(call.id),
    name: text(record(call.function).name),
    arguments: argumentsOf(call),
  }));
  return {
    role,
    text: textOf(message.content),
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(role === "tool" && { toolCallId: text(message.tool_call_id) }),
  };
}

function textOf(content: unknown): string {
  return Array.isArray(content)
    ? records(content)
        .map((part) => text(part.text))
        .join("\n")
    : text(content);
}

function argumentsOf(call: Json): string {
  const written = record(call.function).arguments;
  return isRecord(written) ? JSON.stringify(written) : text(written);
}

class ChatReader implements ReplyReader {
  readonly reply: Reply = {
    model: null,
    text: "",
    reasoning: "",
    toolCalls: [],
    finishReason: null,
    tokens: null,
    costUsd: null,
    error: null,
  };
  complete = false;
  private readonly callsByIndex = new Map<unknown, ToolCall>();

  add(data: unknown): void {
    const { reply } = this;
    const chunk = record(data);
    const choice = records(chunk.choices).find(({ index }) => !index) ?? {};
    const part = record(choice.delta ?? choice.message);
    const isWhole = !choice.delta && isRecord(choice.message);
    reply.model = text(chunk.model) || reply.model;
    reply.text += textOf(part.content) || text(part.refusal);
    reply.reasoning += text(part.reasoning_content) || text(part.reasoning);
    for (const [position, call] of records(part.tool_calls).entries()) {
      this.addToCall(isWhole ? { ...call, index: position } : call);
    }
    reply.finishReason = text(choice.finish_reason) || reply.finishReason;
    // Servers that repeat usage in every chunk give running totals, so the last one stands.
    reply.tokens = readTokens(record(chunk.usage)) ?? reply.tokens;
    reply.costUsd = amount(record(chunk.usage).cost) ?? reply.costUsd;
    reply.error =
      readError(chunk.error ?? choice.error ?? (chunk.object === "error" && chunk)) ?? reply.error;
    if (reply.finishReason === "error")
      reply.error ??= { status: 500, message: "the reply ended in an error" };
    this.complete ||= isWhole || reply.finishReason !== null;
  }

  mark(marker: string): void {
    this.complete ||= marker.trim() === "[DONE]";
  }

  /** Some servers leave out the index or the id, or give every call index 0. */
  private addToCall(piece: Json): void {
    const [id, name] = [text(piece.id), text(record(piece.function).name)];
    let call = this.callsByIndex.get(piece.index);
    const startsAnother = name && call?.name && (id ? id !== call.id : piece.index === undefined);
    if (!call || startsAnother) {
      call = { id: "", name: "", arguments: "" };
      this.callsByIndex.set(piece.index, call);
      this.reply.toolCalls.push(call);
    }
    call.id ||= id;
    if (name !== call.name) call.name += name;
    call.arguments += argumentsOf(piece);
  }
}

function readTokens(usage: Json): Tokens | null {
  const [input, completion] = [amount(usage.prompt_tokens), amount(usage.completion_tokens)];
  // No prompt is empty, so zero is how a server that does not count says so.
  if (!input || completion === null) return null;
  return {
    input,
    cachedInput: amount(record(usage.prompt_tokens_details).cached_tokens ?? usage.prompt_cache_hit_tokens),
    // Where reasoning is left out of completion_tokens, the total still has it.
    output: Math.max(completion, (amount(usage.total_tokens) ?? 0) - input),
    reasoning: amount(record(usage.completion_tokens_details).reasoning_tokens ?? usage.reasoning_tokens),
  };
}

function readError(error: unknown): Reply["error"] {
  if (!error) return null;
  const code = Number(record(error).code);
  const message = text(error) || text(record(error).message) || JSON.stringify(error);
  return { status: code >= 400 && code < 600 ? code : 500, message };
}
