import { expect, test } from "vitest";
import type { ProtocolName } from "../../../src/bench/providers.js";
import { PROTOCOLS } from "../../../src/protocols/protocols.js";

const CHAT = "chat-completions";

function read(protocol: ProtocolName, ...events: object[]) {
  const reader = PROTOCOLS[protocol].newReader();
  for (const event of events) reader.add(event);
  return reader.reply;
}

const chatUsage = (more: object = {}) => ({
  choices: [],
  usage: { prompt_tokens: 900, completion_tokens: 50, total_tokens: 950, ...more },
});
const OPENAI_USAGE = chatUsage({
  prompt_tokens_details: { cached_tokens: 600, cache_write_tokens: 200 },
  completion_tokens_details: { reasoning_tokens: 20 },
});

test.each<[string, ProtocolName, object[], (number | null)[]]>([
  ["ollama", CHAT, [chatUsage()], [null, null, null]],
  ["vllm", CHAT, [chatUsage({ prompt_tokens_details: null })], [null, null, null]],
  [
    "vllm with details",
    CHAT,
    [chatUsage({ prompt_tokens_details: { cached_tokens: 600, created_cache_tokens: 200 } })],
    [600, 200, null],
  ],
  [
    "sglang",
    CHAT,
    [chatUsage({ prompt_tokens_details: { cached_tokens: 600 }, reasoning_tokens: 20 })],
    [600, null, 20],
  ],
  ["llama.cpp", CHAT, [{ ...chatUsage(), timings: { cache_n: 600, prompt_n: 300 } }], [600, null, null]],
  ["openai and openrouter", CHAT, [{ choices: [], usage: null }, OPENAI_USAGE], [600, 200, 20]],
  [
    "openai",
    "responses",
    [
      {
        type: "response.completed",
        response: {
          usage: {
            input_tokens: 900,
            input_tokens_details: { cached_tokens: 600, cache_write_tokens: 200 },
            output_tokens: 50,
            output_tokens_details: { reasoning_tokens: 20 },
          },
        },
      },
    ],
    [600, 200, 20],
  ],
  [
    "anthropic",
    "messages",
    [
      {
        type: "message_start",
        message: {
          usage: {
            input_tokens: 100,
            cache_read_input_tokens: 600,
            cache_creation_input_tokens: 200,
            output_tokens: 1,
          },
        },
      },
      { type: "message_delta", usage: { output_tokens: 50 } },
    ],
    [600, 200, null],
  ],
  [
    "gemini",
    "gemini",
    [
      {
        usageMetadata: {
          promptTokenCount: 900,
          cachedContentTokenCount: 600,
          candidatesTokenCount: 30,
          thoughtsTokenCount: 20,
        },
      },
    ],
    [600, null, 20],
  ],
])("the usage of %s in %s is read", (_, protocol, events, [cachedInput, cacheWrite, reasoning]) => {
  expect(read(protocol, ...events).tokens).toEqual({
    input: 900,
    cachedInput,
    cacheWrite,
    output: 50,
    reasoning,
  });
});

test.each([
  [{}, null],
  [{ cost: 0 }, 0],
  [{ cost: 0.5, is_byok: false, cost_details: { upstream_inference_cost: 0.5 } }, 0.5],
  [{ cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: 5 } }, 5.25],
  [{ cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: null } }, null],
])("a usage with %j costs %s", (usage, cost) => {
  expect(read(CHAT, chatUsage(usage)).costUsd).toBe(cost);
});

test.each<[string, ProtocolName, object, number, string]>([
  ["vllm", CHAT, { error: { message: "no", type: "BadRequestError", code: 400 } }, 400, "no"],
  ["sglang", CHAT, { object: "error", message: "no", code: 503 }, 503, "no"],
  ["sglang", CHAT, { choices: [{ delta: {}, finish_reason: "abort" }] }, 500, "the reply ended in an abort"],
  ["llama.cpp", CHAT, { error: { code: 500, message: "no", type: "server_error" } }, 500, "no"],
  [
    "openrouter",
    CHAT,
    {
      error: { code: 502, message: "Provider returned error", metadata: { raw: "no" } },
      choices: [{ delta: {}, finish_reason: "error" }],
    },
    502,
    "Provider returned error: no",
  ],
  ["openai", "responses", { type: "error", error: { code: "insufficient_quota", message: "no" } }, 402, "no"],
])("an error inside a 200 of %s is read", (_, protocol, event, status, message) => {
  expect(read(protocol, event).error).toEqual({ status, message });
});
