import type { Json } from "../system/json.js";
import { isRecord, parseJson } from "../system/json.js";
import type { EncodedReply, ToolCall } from "./protocol.js";

/** For the protocols in which a call's arguments are an object, and so cannot be malformed. */
export function inputOf(call: ToolCall): Json {
  const input = parseJson(call.arguments);
  return isRecord(input) ? input : {};
}

export function asEventStream({ events }: EncodedReply): string {
  const write = (event: Json | string): string =>
    typeof event === "string"
      ? `data: ${event}\n\n`
      : `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
  return events.map(write).join("");
}
