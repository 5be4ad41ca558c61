import type { ProtocolName } from "../bench/providers.js";
import type { Json } from "../system/json.js";
import { messages } from "./anthropic.js";
import { gemini } from "./gemini.js";
import { chatCompletions } from "./openai-chat.js";
import { responses } from "./openai-responses.js";
import type { Protocol, Route } from "./protocol.js";

export const PROTOCOLS: Record<ProtocolName, Protocol> = {
  "chat-completions": chatCompletions,
  messages,
  responses,
  gemini,
};

/** The protocol that serves a request, if one does. */
export function routeOf(
  url: URL,
  request: Json,
  model: string,
): { protocol: Protocol; route: Route } | undefined {
  for (const protocol of Object.values(PROTOCOLS)) {
    const route = protocol.route(url, request, model);
    if (route) return { protocol, route };
  }
  return undefined;
}
