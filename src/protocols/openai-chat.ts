import { amount, argumentsText, isRecord, type Json, record, records, text, textOf } from "../system/json.js";
import { emptyReply, readCost, readError, roleOf } from "./decode.js";
import type { EncodedReply, Message, Protocol, Reply, ReplyReader, Tokens, ToolCall } from "./protocol.js";

const PATH = "/chat/completions";
/** vLLM and SGLang say "abort" when the server, not the model, ended a reply. */
const BROKEN_ENDS = ["error", "abort"];

export const chatCompletions: Protocol<ChatReader> = {
  title: "OpenAI chat completions",
  passedHeaders: [],
  settings: {},

  route: ({ pathname }, request) =>
    pathname.endsWith(PATH) ? { path: PATH, streams: Boolean(request.stream), isSideCall: false } : undefined,

  prepare(request, { id }) {
    const usage = request.stream && {
      stream_options: { ...record(request.stream_options), include_usage: true },
    };
    return { ...request, model: id, ...(usage || {}) };
  },

  greeting: (content) => ({ path: PATH, request: { messages: [{ role: "user", content }] } }),

  // The usage that only we asked for could trip up the agent's parser.
  restorer(request) {
    if (!request.stream || record(request.stream_options).include_usage) return undefined;
    return (data) => (isRecord(data.usage) && records(data.choices).length === 0 ? undefined : data);
  },

  readPrompt: (request) => ({
    messages: records(request.messages).map(readMessage),
    tools: records(request.tools)
      .map((tool) => record(tool.function))
      .map((tool) => ({ name: text(tool.name), description: text(tool.description) })),
  }),

  newReader: () => new ChatReader(),
  write,
};

function write(reply: Reply, _request: Json, native?: Json[]): EncodedReply {
  const { model, text: content, reasoning, toolCalls, finishReason, tokens } = reply;
  const [returned = reasoning && { reasoning_content: reasoning }, ...extras] = native ?? [];
  const calls = toolCalls.map(({ id, ...call }, index) => ({
    index,
    id,
    type: "function",
    function: call,
    ...extras[index],
  }));
  const message = { role: "assistant", content, ...returned, ...(calls.length > 0 && { tool_calls: calls }) };
  const usage = tokens && {
    prompt_tokens: tokens.input,
    completion_tokens: tokens.output,
    total_tokens: tokens.input + tokens.output,
  };
  const body = (part: Json): Json => ({
    id: "reply",
    created: 0,
    model,
    choices: [
      { index: 0, ...part, finish_reason: finishReason ?? (calls.length > 0 ? "tool_calls" : "stop") },
    ],
    usage,
  });
  return { whole: body({ message }), events: [body({ delta: message }), "[DONE]"] };
}

function readMessage(message: Json): Message {
  const role = roleOf(message.role);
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

function argumentsOf(call: Json): string {
  return argumentsText(record(call.function).arguments);
}

class ChatReader implements ReplyReader {
  readonly reply: Reply = emptyReply();
  /** The reply's reasoning, to send back under the names that it came with: servers refuse each other's. */
  readonly returned: { reasoning_content?: string; reasoning?: string; reasoning_details?: Json[] } = {};
  /** Gemini signs a call in its `extra_content`. */
  readonly extras = new Map<ToolCall, Json>();
  complete = false;
  private hasChoice = false;
  private readonly callsByIndex = new Map<unknown, ToolCall>();

  get native(): Json[] {
    return [this.returned, ...this.reply.toolCalls.map((call) => this.extras.get(call) ?? {})];
  }

  add(data: unknown): void {
    const { reply } = this;
    const chunk = record(data);
    const choice = records(chunk.choices).find(({ index }) => !index) ?? {};
    const part = record(choice.delta ?? choice.message);
    const isWhole = !choice.delta && isRecord(choice.message);
    this.hasChoice ||= Object.keys(choice).length > 0;
    reply.model = text(chunk.model) || reply.model;
    reply.text += textOf(part.content) || text(part.refusal);
    reply.reasoning += text(part.reasoning_content) || text(part.reasoning);
    this.keepReasoning(part);
    for (const [position, call] of records(part.tool_calls).entries()) {
      this.addToCall(isWhole ? { ...call, index: position } : call);
    }
    reply.finishReason = text(choice.finish_reason) || reply.finishReason;
    // Servers that repeat usage in every chunk give running totals, so the last one stands.
    reply.tokens = readTokens(record(chunk.usage), record(chunk.timings)) ?? reply.tokens;
    reply.costUsd = readCost(record(chunk.usage)) ?? reply.costUsd;
    reply.error =
      readError(chunk.error ?? choice.error ?? (chunk.object === "error" && chunk)) ?? reply.error;
    // OpenRouter has the provider's own finish reason beside its own.
    const cause = text(choice.native_finish_reason);
    if (BROKEN_ENDS.includes(reply.finishReason ?? ""))
      reply.error ??= {
        status: 500,
        message: `the reply ended in an ${reply.finishReason}${cause && `: ${cause}`}`,
      };
    this.complete ||= isWhole || reply.finishReason !== null;
  }

  mark(marker: string): void {
    if (marker.trim() !== "[DONE]") return;
    this.complete = true;
    if (!this.hasChoice) this.reply.error ??= { status: 500, message: "the stream held no reply" };
  }

  private keepReasoning(part: Json): void {
    const { returned } = this;
    for (const field of ["reasoning_content", "reasoning"] as const) {
      if (typeof part[field] === "string") returned[field] = (returned[field] ?? "") + part[field];
    }
    // OpenRouter streams a block in pieces, and its signature holds only for the whole.
    for (const piece of records(part.reasoning_details)) {
      returned.reasoning_details ??= [];
      const last = returned.reasoning_details.at(-1);
      const field = /^reasoning\.(text|summary)$/.exec(text(piece.type))?.[1];
      if (field && last && last.type === piece.type && last.index === piece.index && !last.signature) {
        const whole = text(last[field]) + text(piece[field]);
        for (const [key, value] of Object.entries(piece)) last[key] ||= value;
        last[field] = whole;
      } else returned.reasoning_details.push({ ...piece });
    }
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
    if (piece.extra_content) this.extras.set(call, { extra_content: piece.extra_content });
  }
}

function readTokens(usage: Json, timings: Json): Tokens | null {
  const [input, completion] = [amount(usage.prompt_tokens), amount(usage.completion_tokens)];
  // No prompt is empty, so zero is how a server that does not count says so.
  if (!input || completion === null) return null;
  const details = record(usage.prompt_tokens_details);
  return {
    input,
    // Older llama.cpp servers count cached tokens only among their timings.
    cachedInput: amount(details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? timings.cache_n),
    cacheWrite: amount(details.cache_write_tokens ?? details.created_cache_tokens),
    // Where reasoning is left out of completion_tokens, the total still has it.
    output: Math.max(completion, (amount(usage.total_tokens) ?? 0) - input),
    reasoning: amount(record(usage.completion_tokens_details).reasoning_tokens ?? usage.reasoning_tokens),
  };
}
