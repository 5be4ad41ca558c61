import { isDeepStrictEqual } from "node:util";
import type { Exchange } from "../meter/session.js";
import type { Message } from "../protocols/protocol.js";
import { withoutThinking } from "../protocols/thinking.js";
import { records } from "../system/json.js";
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
  const counted = exchanges.flatMap(countOf);
  if (kind === null) return provenCut(counted);
  if (kind !== "ollama" && context === null) return undefined;
  // Other servers reject a long prompt unless told to cut it, so for them a cut must be proven.
  const isSuspect = kind === "ollama";
  for (const [index, now] of counted.entries()) {
    // A count beyond the context means that the model was loaded with another one then.
    const limit = context !== null && now.input <= context ? context : undefined;
    let what: string | undefined;
    if (isSuspect && wasCut(now, limit)) what = `cut a prompt to ${now.input} tokens`;
    else if (limit && (isSuspect ? lostMessages(now, counted.slice(0, index), limit) : cannotFit(now, limit)))
      what = `left out part of the conversation, keeping ${now.input} tokens,`;
    if (!what) continue;
    const fit = limit ? `its context of ${limit}` : "its context";
    return `The server ${what} to fit ${fit}, and answered anyway. Raise ${CONTEXT_SETTINGS[kind]}.`;
  }
  return undefined;
}

/**
 * For a server that does not say what it is, such as Ollama behind a gateway. A count too low for the prompt is no
 * proof alone, since some servers leave out cached tokens, and some always give the same figure.
 */
function provenCut(counted: Counted[]): string | undefined {
  let countsWhole = false;
  for (const [index, now] of counted.entries()) {
    const { input, prompt, request } = now;
    // The agent asked the server to shorten the history.
    if (request.context_management) return undefined;
    const isLimit = [input, input + 1, 2 * (input - 2), 2 * (input - 3)].some(isUsualContext);
    const before = counted.slice(0, index).findLast((other) => continues(now, other));
    const added = before ? prompt.messages.slice(before.prompt.messages.length) : [];
    const isAddedAlone = input >= fewestTokens(added) && input <= generousTokens(added);
    const isGrowth =
      before !== undefined && input >= before.input + fewestTokens(added) && input > before.input;
    countsWhole ||= isGrowth && !isAddedAlone && input >= fewestTokens(prompt.messages);
    // Growth shows that the prompt is whole, and saves counting it again on every turn.
    const fewest =
      !isAddedAlone && (isLimit || (countsWhole && !isGrowth)) ? fewestTokens(prompt.messages) : 0;
    if (input < fewest)
      return `The server counted ${input} tokens for a prompt of at least ${fewest}, so it cut the prompt and answered anyway. Raise its context: for Ollama, ${CONTEXT_SETTINGS.ollama}.`;
  }
  return undefined;
}

function isUsualContext(tokens: number): boolean {
  return tokens === 2048 || tokens === 4096 || (tokens > 0 && tokens % 8192 === 0);
}

function countOf({ request, prompt, reply }: Exchange): Counted[] {
  if (!reply?.tokens) return [];
  const hasReasoned = reply.reasoning !== "" || reply.text.includes("</think>");
  const { input, cachedInput, output } = reply.tokens;
  // A share that is larger than the count was not part of it.
  const whole = cachedInput !== null && cachedInput > input ? input + cachedInput : input;
  return [{ request, prompt, input: whole, reasoned: hasReasoned ? output : 0 }];
}

/** A cut leaves exactly the context, or one token less, or in later versions half of it and the 4 or 5 first tokens. */
function wasCut({ request, prompt, input }: Counted, context: number | undefined): boolean {
  if (context && input >= context - 1) return true;
  // An uncut prompt can have any of these counts by chance.
  const isCutSize = context
    ? [4, 5].some((kept) => input === context - Math.floor((context - kept) / 2))
    : input % 256 === 0;
  return isCutSize && fewestTokens(prompt.messages) + piecesIn(toolsText(request)) > input;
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
const toolsText = ({ tools }: Exchange["request"]): string =>
  records(tools).length > 0 ? JSON.stringify(tools) : "";
const callsText = ({ toolCalls = [] }: Message): string =>
  toolCalls.map((call) => `${call.name} ${call.arguments}`).join(" ");

function fewestTokens(messages: Message[]): number {
  return sum(messages, (message) => {
    if (message.role !== "assistant") return piecesIn(message.text);
    const parts = [withoutThinking(message.text), callsText(message)].map(piecesIn).filter(Boolean);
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
