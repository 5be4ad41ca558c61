import { expect, test } from "vitest";
import type { Endpoint } from "../../../src/bench/endpoint.js";
import {
  classifyError,
  isTransient,
  LimitReached,
  type UpstreamError,
} from "../../../src/meter/upstream-errors.js";
import { PROTOCOLS } from "../../../src/protocols/protocols.js";
import { retryAfterIn, waitBefore } from "../../../src/system/retry.js";

const CHAT = "chat-completions";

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
  expect(isTransient(refused)).toEqual(heals);
  expect(blameFor(refused)).toMatchObject({ fatal: !heals });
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
