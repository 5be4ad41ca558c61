import { amount, type Json, record, text } from "../system/json.js";
import type { Message, Reply, ToolCall } from "./protocol.js";

export function emptyReply(): Reply {
  return {
    model: null,
    text: "",
    reasoning: "",
    toolCalls: [],
    finishReason: null,
    tokens: null,
    costUsd: null,
    error: null,
  };
}

/** Any role but the three of a conversation, such as "developer", speaks for the harness. */
export function roleOf(written: unknown): Message["role"] {
  return (["user", "assistant", "tool"] as const).find((known) => known === written) ?? "system";
}

/** A turn that may hold tool results, as chat completions has it: the results first, each a message of its own. */
export function turnOf(
  role: Message["role"],
  said: string,
  toolCalls: ToolCall[] = [],
  results: Message[] = [],
): Message[] {
  const isEmpty = !said && toolCalls.length === 0 && role !== "assistant";
  return isEmpty ? results : [...results, { role, text: said, ...(toolCalls.length > 0 && { toolCalls }) }];
}

/** Errors inside a stream often have only a name, and the status decides whether to retry. */
const STATUS_BY_NAME: [RegExp, number][] = [
  [/^rate_limit/, 429],
  [/^(insufficient_quota|billing_error)/, 402],
  [/^(invalid_request|invalid_prompt|context_length)/, 400],
];

export function readError(error: unknown): Reply["error"] {
  if (!error) return null;
  const { code, type } = record(error);
  const stated = typeof code === "number" ? code : Number(text(code));
  const named = STATUS_BY_NAME.find(([name]) => name.test(text(code) || text(type)))?.[1];
  return {
    status: stated >= 400 && stated < 600 ? stated : (named ?? 500),
    message: errorText(error) || JSON.stringify(error),
  };
}

/** OpenRouter says only that a provider failed, and has that provider's own words beside it. */
export function errorText(error: unknown): string {
  const { message, detail, metadata } = record(error);
  return [error, message ?? detail, record(metadata).raw].map(text).filter(Boolean).join(": ");
}

/** For a key of the user's own, OpenRouter's cost is only its fee, and the provider bills the rest. */
export function readCost(usage: Json): number | null {
  const cost = amount(usage.cost);
  const rest = usage.is_byok ? amount(record(usage.cost_details).upstream_inference_cost) : 0;
  return cost === null || rest === null ? null : cost + rest;
}
