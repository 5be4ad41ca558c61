import { responses } from "../protocols/openai-responses.js";
import type { ToolCall } from "../protocols/protocol.js";
import { withoutThinking } from "../protocols/thinking.js";
import type { Trial } from "../results/trial.js";
import { isRecord, parseJson } from "../system/json.js";
import type { Exchange } from "./session.js";
import { UNPARSED_CALL } from "./upstream-errors.js";
import { mainExchange } from "./usage.js";

const LENGTH_LIMIT = /^(length|model_length|max_tokens|max_output_tokens|model_context_window_exceeded)$/i;

/** Some servers give another finish reason to a reply that stopped at the request's limit. */
export function isCutOff({ reply, request }: Exchange): boolean {
  const limit = request.max_tokens ?? request.max_completion_tokens ?? request.max_output_tokens;
  return (
    LENGTH_LIMIT.test(reply?.finishReason ?? "") || (limit !== undefined && reply?.tokens?.output === limit)
  );
}

/** The server could not parse a call that the model wrote, and passed none of it on. */
export function hasUnparsedCall({ reply, refusals }: Exchange): boolean {
  const isReported = reply?.toolCalls.length === 0 && UNPARSED_CALL.test(reply.finishReason ?? "");
  return isReported || refusals.some((rejection) => rejection.isUnparsedCall);
}

function isMalformed(exchange: Exchange): boolean {
  const isUnreadable = ({ arguments: input }: ToolCall): boolean =>
    // A custom tool of Responses takes plain text.
    (exchange.protocol === responses ? /^\s*\{/ : /\S/).test(input) && !isRecord(parseJson(input));
  const calls = exchange.complete && !isCutOff(exchange) ? exchange.reply?.toolCalls : [];
  return hasUnparsedCall(exchange) || Boolean(calls?.some(isUnreadable));
}

export function countReplies(exchanges: Exchange[]): Trial["replies"] {
  if (exchanges.length === 0) return { cutOff: null, malformed: null };
  return { cutOff: exchanges.filter(isCutOff).length, malformed: exchanges.filter(isMalformed).length };
}

/** The agent's last request for its task. A side request, such as for a title, offers no tools and may come later. */
export function finalExchange(exchanges: Exchange[]): Exchange | undefined {
  return exchanges.findLast(({ prompt }) => prompt.tools.length > 0) ?? mainExchange(exchanges);
}

/** Whether the trial's last reply was cut off, and whether any of an answer had come by then. */
export function finalCut(exchanges: Exchange[]): { hasAnswer: boolean } | undefined {
  const last = finalExchange(exchanges);
  if (!last?.reply || !isCutOff(last)) return undefined;
  const { text } = last.reply;
  // Where the template opens the tag, thinking that was cut off has no tag at all. Only other replies show that.
  const isOpened = exchanges.some(({ reply }) => /^(?!.*<think>).*\n<\/think>/s.test(reply?.text ?? ""));
  return { hasAnswer: withoutThinking(isOpened ? `<think>${text}` : text) !== "" };
}
