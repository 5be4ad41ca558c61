import { isDeepStrictEqual } from "node:util";
import type { Message } from "../meter/protocol.js";
import type { Exchange } from "../meter/session.js";
import { record, records, text } from "../system/json.js";
import { isRecord, parseJson } from "../system/text.js";
import type { ServerKind, ServerStatus } from "./status.js";

/** A request that was answered, with the server's count of its prompt. */
interface Counted extends Pick<Exchange, "request" | "prompt"> {
  input: number;
  /** The most tokens of reasoning that its reply can have added to the history. */
  reasoned: number;
}

const CONTEXT_SETTINGS: Record<ServerKind, string> = {
  ollama: "OLLAMA_CONTEXT_LENGTH on the server, or num_ctx in the model's Modelfile",
  vllm: "--max-model-len",
  sglang: "--context-length",
  "llama.cpp": "--ctx-size",
};

/**
 * Why the model cannot have seen all that it was sent, if so. Ollama drops the oldest messages until the rest
 * fits, then cuts what is still too long, and answers anyway. The only trace is its count of the prompt, which
 * includes cached tokens.
 */
export function truncationIn(exchanges: Exchange[], { kind, context }: ServerStatus): string | undefined {
  if (kind !== "ollama" && context === null) return undefined;
  const counted = exchanges.flatMap(countOf);
  // The other servers refuse a long prompt unless told to cut it, so against them only proof will do.
  const isSuspect = kind === "ollama" || kind === null;
  for (const [index, now] of counted.entries()) {
    // A count beyond the context means that the model was loaded with another one then.
    const limit = context !== null && now.input <= context ? context : undefined;
    let what: string | undefined;
    if (isSuspect && wasCut(now, limit)) what = `cut a prompt to ${now.input} tokens`;
    else if (limit && (isSuspect ? lostMessages(now, counted.slice(0, index), limit) : cannotFit(now, limit)))
      what = `left out part of the conversation, keeping ${now.input} tokens,`;
    if (!what) continue;
    const fit = limit ? `its context of ${limit}` : "its context";
    return `The server ${what} to fit ${fit}, and answered anyway. Raise ${CONTEXT_SETTINGS[kind ?? "ollama"]}.`;
  }
  return undefined;
}

function countOf({ request, prompt, reply }: Exchange): Counted[] {
  if (!reply?.tokens) return [];
  const hasReasoned = reply.reasoning !== "" || reply.text.includes("</think>");
  return [{ request, prompt, input: reply.tokens.input, reasoned: hasReasoned ? reply.tokens.output : 0 }];
}

/** A cut leaves exactly the context, or one token less, or in later versions half of it and the 4 or 5 first tokens. */
function wasCut({ request, prompt, input }: Counted, context: number | undefined): boolean {
  if (context && input >= context - 1) return true;
  // An honest count can be any of these by chance.
  const isTelling = context
    ? [4, 5].some((kept) => input === context - Math.floor((context - kept) / 2))
    : input % 256 === 0;
  return isTelling && fewestTokens(prompt.messages) + piecesIn(toolsText(request)) > input;
}

function cannotFit({ prompt }: Counted, context: number): boolean {
  return fewestTokens(prompt.messages) > context;
}

/** Whether the count is too low for what was sent, and the context is the reason. */
function lostMessages(now: Counted, earlier: Counted[], context: number): boolean {
  const { messages } = now.prompt;
  const before = earlier.findLast((other) => continues(now, other));
  const added = messages.slice(before?.prompt.messages.length);
  const start = before?.input ?? toolsText(now.request).length / CHARACTERS_PER_TOKEN;
  if (start + generousTokens(added) <= context) return false;

  const grown = before ? before.input - droppable(before, added, earlier) + fewestTokens(added) : 0;
  const fewest = Math.max(fewestTokens(messages), grown);
  if (fewest > context) return true;
  // It would fit even if this count were of the uncached part alone.
  if (before && before.input + now.input <= context) return false;
  // Ollama stops dropping as soon as the rest fits, so one more message would have been too much.
  const oneMore = (message: Message): boolean =>
    message.role !== "system" && now.input + generousTokens([message]) > context;
  return now.input < fewest && messages.slice(0, -1).some(oneMore);
}

/** Neither a side request nor a compacted history continues an earlier prompt. */
function continues({ prompt }: Counted, { prompt: earlier }: Counted): boolean {
  return (
    earlier.messages.length < prompt.messages.length &&
    isDeepStrictEqual(earlier.tools, prompt.tools) &&
    isDeepStrictEqual(earlier.messages, prompt.messages.slice(0, earlier.messages.length))
  );
}

/** The tokens of an earlier prompt that a template may leave out of the next one by design. */
function droppable(before: Counted, added: Message[], earlier: Counted[]): number {
  // Reasoning is kept only until the user speaks again.
  const reasoning = added.some(({ role }) => role === "user") ? sum(earlier, ({ reasoned }) => reasoned) : 0;
  // Llama 3's template shows the tools only while the user has the last word.
  const hidesTools = before.prompt.messages.at(-1)?.role === "user" && added.at(-1)?.role !== "user";
  const tools = toolsText(before.request);
  return reasoning + (hidesTools && tools ? tools.length / CHARACTERS_PER_TOKEN + TOOL_PREAMBLE_TOKENS : 0);
}

const CHARACTERS_PER_TOKEN = 3;
const TOKENS_AROUND_MESSAGE = 20;
const TOOL_PREAMBLE_TOKENS = 100;

/**
 * What tokenizers split text into before they look anything up: words, a few digits, closing punctuation. Each
 * is a token at least. Length proves nothing: 4,000 dashes are 63 tokens.
 */
const PIECE = /\p{sc=Han}{1,4}|\p{L}[\p{L}\p{M}'’]{0,31}|\p{N}{1,4}|[^\s\p{L}\p{M}\p{N}](?=\s)/gu;

const sum = <T>(items: T[], of: (item: T) => number): number =>
  items.reduce((all, item) => all + of(item), 0);
const piecesIn = (written: string): number => written.match(PIECE)?.length ?? 0;
const withoutReasoning = (written: string): string => written.split("</think>").at(-1) ?? "";
const toolsText = ({ tools }: Exchange["request"]): string =>
  records(tools).length > 0 ? JSON.stringify(tools) : "";
const callsText = ({ toolCalls = [] }: Message): string =>
  toolCalls.map((call) => `${call.name} ${call.arguments}`).join(" ");

function fewestTokens(messages: Message[]): number {
  return sum(messages, (message) => {
    if (message.role !== "assistant") return piecesIn(message.text);
    const parts = [withoutReasoning(message.text), callsText(message)].map(piecesIn).filter(Boolean);
    // Some templates show a message's text or its calls, but not both.
    return parts.length > 0 ? Math.min(...parts) : 0;
  });
}

function generousTokens(messages: Message[]): number {
  return sum(messages, (message) => {
    const written = message.text + callsText(message);
    return (
      Math.max(Buffer.byteLength(written) / CHARACTERS_PER_TOKEN, piecesIn(written)) + TOKENS_AROUND_MESSAGE
    );
  });
}

const PARSER_ADVICE: Record<ServerKind, string> = {
  vllm: "vLLM needs --enable-auto-tool-choice and the model's own --tool-call-parser",
  sglang: "SGLang needs the model's own --tool-call-parser",
  "llama.cpp": "llama.cpp needs --jinja and a chat template with tools",
  ollama: "Ollama needs a template with tools in the model's Modelfile",
};

/** Each takes the end of a reply, so that prose which quotes a call is no call. */
const MARKED_CALLS = [
  /<tool_call>\s*(?<json>\{(?:(?!<tool_call>).)*\})\s*<\/tool_call>$/s,
  /(?:\[TOOL_CALLS\]|<\|python_tag\|>)\s*(?<json>[[{].*[\]}])(?:<\|eo[mt]_id\|>)?$/s,
  /\[TOOL_CALLS\](?<name>[\w.-]+)(?:\[ARGS\])?(?<given>\{(?:(?!\[TOOL_CALLS\]).)*\})$/s,
  /<function=(?<name>[\w.-]+)>(?:\s*(?<given>\{.*\})|\s*<parameter=.*<\/parameter>)?\s*<\/function>(?:\s*<\/tool_call>)?$/s,
];
const PLAIN_CALL = /^(?:```(?:json)?\s*)?(?<json>[[{].*[\]}])(?:\s*```)?$/s;

/** Why the agent got no tool call although the model wrote one, if so. */
export function toolCallsAsText(exchanges: Exchange[], { kind }: ServerStatus): string | undefined {
  if (exchanges.some(({ reply }) => reply?.toolCalls.length)) return undefined;
  // A side request, such as for a title, may come last.
  const last = exchanges.findLast(({ prompt, complete }) => complete && prompt.tools.length > 0);
  if (!last?.reply || last.request.tool_choice === "none") return undefined;
  // The other three refuse tools when they have no parser, so on them plain JSON is the model's own mistake.
  const formats = kind === null || kind === "sglang" ? [...MARKED_CALLS, PLAIN_CALL] : MARKED_CALLS;
  const said = withoutReasoning(last.reply.text).trim();
  const name = formats
    .map((format) => toolCalledIn(format.exec(said)?.groups ?? {}))
    .find((called) => called && last.prompt.tools.some((tool) => tool.name === called));
  if (!name) return undefined;
  const advice = kind ? PARSER_ADVICE[kind] : Object.values(PARSER_ADVICE).join("; ");
  return `The model called "${name}", but the server returned the call as plain text. ${advice}.`;
}

function toolCalledIn({ json, name, given }: Partial<Record<string, string>>): string | undefined {
  if (json === undefined) return given === undefined || isRecord(parseJson(given)) ? name : undefined;
  const call = record([parseJson(json)].flat()[0]);
  const written = call.arguments ?? call.parameters;
  return isRecord(typeof written === "string" ? parseJson(written) : written) ? text(call.name) : undefined;
}
