import { relocate } from "../../meter/request-keys.js";
import type { Exchange } from "../../meter/session.js";
import { workingExchanges } from "../../meter/usage.js";
import type { Message } from "../../protocols/protocol.js";

/** One trial's requests. */
export interface Conversation {
  exchanges: Exchange[];
  /** The key of each exchange. */
  keys: string[];
  root: string;
}

/** Whether two trials that began with the same replies parted, and at which tool. Undefined if they shared none. */
export function partingOf(
  one: Conversation,
  other: Conversation,
): { parted: boolean; tool: string | null } | undefined {
  const [own, others] = [split(one, other), split(other, one)];
  const last = own.common.at(-1);
  if (!last) return undefined;
  const [next, rival] = [own.apart[0], others.apart[0]];
  if (!next || !rival) return { parted: Boolean(next ?? rival), tool: null };
  const differs = ({ text }: Message, index: number): boolean =>
    relocate(text, one.root, other.root) !== rival.prompt.messages[index]?.text;
  const { messages } = next.prompt;
  const result = messages.find(differs);
  const calls = messages.flatMap(({ toolCalls }) => toolCalls ?? []);
  const position = messages.filter(({ role }) => role === "tool").indexOf(result as Message);
  const call = calls.findLast(({ id }) => id && id === result?.toolCallId) ?? calls[position];
  // A skill's text or a hook's output can come in a message of its own, after the call that caused it.
  return { parted: true, tool: (call ?? last.reply?.toolCalls.at(-1))?.name ?? null };
}

function split(
  { exchanges, keys }: Conversation,
  other: Conversation,
): Record<"common" | "apart", Exchange[]> {
  const otherKeys = new Set(other.keys);
  const common = new Set(exchanges.filter((_, index) => otherKeys.has(keys[index] ?? "")));
  const working = workingExchanges(exchanges);
  return {
    common: working.filter((exchange) => common.has(exchange)),
    apart: working.filter((exchange) => !common.has(exchange)),
  };
}
