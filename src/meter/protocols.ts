import type { ProtocolName } from "../models/providers.js";
import { chatCompletions } from "./chat-completions.js";
import { gemini } from "./gemini.js";
import { messages } from "./messages.js";
import type { Protocol } from "./protocol.js";
import { responses } from "./responses.js";

export const PROTOCOLS: Record<ProtocolName, Protocol> = {
  "chat-completions": chatCompletions,
  messages,
  responses,
  gemini,
};
