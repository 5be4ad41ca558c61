import { expect, test } from "vitest";
import { plainSchema } from "../../../src/agents/builtin/schema.js";
import type { Endpoint } from "../../../src/bench/endpoint.js";
import type { ProtocolName } from "../../../src/bench/providers.js";
import { proxyFor } from "../../../src/meter/http-proxy.js";
import {
  classifyError,
  isTransient,
  LimitReached,
  type UpstreamError,
} from "../../../src/meter/upstream-errors.js";
import { PROTOCOLS } from "../../../src/protocols/protocols.js";
import { retryAfterIn, waitBefore } from "../../../src/system/retry.js";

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

const rejection = (status: number, message: string, more: object = {}): UpstreamError => ({
  status,
  body: JSON.stringify({ error: { message, ...more } }),
});
const blameFor = (refused: UpstreamError) =>
  classifyError(refused, { name: "m" } as Endpoint, false, PROTOCOLS[CHAT]);
const geminiQuota = (quotaId: string) =>
  rejection(429, "You exceeded your current quota.", {
    details: [{ violations: [{ quotaId }] }, { retryDelay: "27s" }],
  });

test.each([
  ["vllm", "This model's maximum context length is 4096 tokens."],
  ["vllm", "The decoder prompt (length 5000) is longer than the maximum model length of 4096."],
  ["sglang", "The input (5000 tokens) is longer than the model's context length (4096 tokens)."],
  ["sglang", "Input length (5000 tokens) exceeds the maximum allowed length (4090 tokens)."],
  ["llama.cpp", "request (5000 tokens) exceeds the available context size (4096 tokens)"],
  ["openai", "Input tokens exceed the configured limit of 4096 tokens."],
  ["openrouter", "This endpoint's maximum context length is 4096 tokens."],
  ["anthropic", "prompt is too long: 5000 tokens > 4096 maximum"],
  ["gemini", "The input token count (5000) exceeds the maximum number of tokens allowed (4096)."],
])("an overflow of %s fails the task: %s", (_, message) => {
  expect(blameFor(rejection(400, message))).toBeInstanceOf(LimitReached);
});

test.each<[string, UpstreamError, boolean]>([
  ["OpenAI's rate limit", rejection(429, "Rate limit reached.", { code: "rate_limit_exceeded" }), true],
  [
    "OpenAI's empty account",
    rejection(429, "You exceeded your current quota.", { code: "insufficient_quota" }),
    false,
  ],
  ["OpenRouter's empty account", rejection(402, "Insufficient credits."), false],
  ["OpenRouter's held credit", { ...rejection(402, "Too much in flight."), retryAfter: "2" }, true],
  ["Anthropic's overload", rejection(529, "Overloaded", { type: "overloaded_error" }), true],
  [
    "Anthropic's empty account",
    rejection(400, "Your credit balance is too low to access the Anthropic API."),
    false,
  ],
  [
    "Anthropic's own limit",
    rejection(400, "You have reached your specified workspace API usage limits."),
    false,
  ],
  [
    "Anthropic's monthly cap",
    rejection(429, "Capped.", { details: { error_code: "enforced_spend_limit_reached" } }),
    false,
  ],
  ["Gemini's minute", geminiQuota("GenerateRequestsPerMinutePerProjectPerModel"), true],
  ["Gemini's day", geminiQuota("GenerateRequestsPerDayPerProjectPerModel-FreeTier"), false],
])("%s is retried only if it can heal, and is else fatal", (_, refused, heals) => {
  expect([isTransient(refused), blameFor(refused)]).toMatchObject([heals, { fatal: !heals }]);
});

test.each([
  "Invalid 'tools': array too long. Expected an array with maximum length 128.",
  "At most 512 function declarations can be specified.",
])("too many tools have a cure: %s", (message) => {
  expect(blameFor(rejection(400, message)).message).toContain("fewer tools");
});

test.each([
  [{ "retry-after": "3" }, "", 3000],
  [{ "retry-after": "1", "retry-after-ms": "250" }, "", 250],
  [{ "retry-after": "Mon, 01 Jan 2001 00:00:00 GMT" }, "", 0],
  [{ "retry-after": "86400" }, "", 120_000],
  [{}, geminiQuota("PerMinute").body, 27_000],
  [{ "retry-after": "soon" }, "", 500],
])("the wait after %j %s", (headers, body, ms) => {
  expect(waitBefore(0, retryAfterIn(headers, body))).toBe(ms);
});

test.each([
  ["https://api.model.test", "", true],
  ["https://api.model.test", "*", false],
  ["https://api.model.test", "other.test, MODEL.test", false],
  ["https://api.model.test", ".model.test", false],
  ["https://api.model.test", "*.model.test", false],
  ["https://api.model.test", "del.test", true],
  ["https://api.model.test", "model.test:443", false],
  ["https://api.model.test:8443", "model.test:443", true],
  ["https://[2001:db8::1]", "2001:db8::1", false],
  ["https://127.model.test", "", true],
  ["https://localhost:8000", "", false],
  ["https://127.0.0.2", "", false],
  ["https://[::1]", "", false],
  ["http://api.model.test", "", false],
])("%s with NO_PROXY=%j goes through HTTPS_PROXY: %s", (address, exempt, isProxied) => {
  for (const env of [
    { HTTPS_PROXY: "proxy.test:3128", NO_PROXY: exempt },
    { https_proxy: "proxy.test:3128", no_proxy: exempt },
  ]) {
    expect(proxyFor(new URL(address), env)?.address).toBe(isProxied ? "http://proxy.test:3128" : undefined);
  }
});

test("a plain schema is left as it is", () => {
  const schema = {
    type: "object",
    properties: { a: { anyOf: [{ type: "string" }], default: { type: "array" } } },
    required: ["a"],
  };
  expect(plainSchema(schema)).toEqual(schema);
});

test("choices at the top of a schema become one object, and arrays get items", () => {
  const branch = (kind: string, more: object) => ({
    properties: { kind: { const: kind }, ...more },
    required: ["kind", ...Object.keys(more)],
  });
  const oneOf = [branch("one", { id: { type: "string" } }), branch("many", { ids: { type: "array" } })];
  expect(plainSchema({ oneOf, allOf: [{ properties: { n: {} }, required: ["n"] }], not: {} })).toEqual({
    type: "object",
    properties: {
      kind: { anyOf: [{ const: "one" }, { const: "many" }] },
      id: { type: "string" },
      ids: { type: "array", items: {} },
      n: {},
    },
    required: ["n", "kind"],
  });
});
