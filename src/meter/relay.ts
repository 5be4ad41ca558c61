import type { IncomingMessage, ServerResponse } from "node:http";
import { StringDecoder } from "node:string_decoder";
import { createParser } from "eventsource-parser";
import { readError } from "../protocols/decode.js";
import type { ReplyReader } from "../protocols/protocol.js";
import type { Json } from "../system/json.js";
import { isRecord, parseJson } from "../system/json.js";
import { LimitReached } from "./upstream-errors.js";

/** At some 300 bytes for each event, a stream of 400,000 tokens. */
const MAX_REPLY_MB = 128;
/** More than any model writes at once, unless it is caught in a loop. */
const MAX_CHARACTERS = 4e6;

/** Feeds a reader from server-sent events, however the bytes are cut into chunks. */
export function eventReader(
  reader: ReplyReader,
  onEvent: (text: string, data: unknown, name?: string) => void = () => {},
): { feed(bytes: Buffer): void; end(): void } {
  const decoder = new StringDecoder("utf8");
  const parser = createParser({
    onEvent({ data: text, event: name }) {
      const data = parseJson(text);
      if (data === undefined) reader.mark?.(text);
      else reader.add(data);
      if (name === "error") reader.reply.error ??= readError(data ?? (text || name));
      else if (data === undefined && text.startsWith("{") && !reader.complete)
        throw new Error("one of its events is not valid JSON");
      onEvent(text, data, name);
    },
    // Older llama.cpp servers report a failure in a field of their own, named "error".
    onError: ({ field, value = "" }) => field === "error" && reader.add({ error: parseJson(value) ?? value }),
  });
  return {
    feed: (bytes) => parser.feed(decoder.write(bytes)),
    end: () => parser.feed(`${decoder.end()}\n\n`),
  };
}

/** Passes a stream to the agent as it arrives, and reads it on the way. The caller ends the response. */
export async function relayStream(
  from: IncomingMessage,
  to: ServerResponse | undefined,
  reader: ReplyReader,
  restore: ((data: Json) => Json | undefined) | undefined,
  onProgress: () => void,
): Promise<void> {
  to?.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  // To change an event it must first be whole, so only then do we pass events on instead of bytes.
  const events = eventReader(reader, (text, data, name) => {
    // Text that is no JSON, such as a server's ping, would make an agent's client throw.
    const marker = text.trim() === "[DONE]" ? text : undefined;
    const written = restore && (isRecord(data) ? JSON.stringify(restore(data)) : marker);
    if (written)
      to?.write(`${name ? `event: ${name}\n` : ""}data: ${written.replaceAll("\n", "\ndata: ")}\n\n`);
  });
  await readChunks(from, (bytes) => {
    if (!restore) to?.write(bytes);
    events.feed(bytes);
    const { text, reasoning, toolCalls } = reader.reply;
    if (text.length + reasoning.length + (toolCalls.at(-1)?.arguments.length ?? 0) > MAX_CHARACTERS)
      throw new LimitReached(`The model wrote over ${MAX_CHARACTERS / 1e6} million characters in one reply.`);
    onProgress();
  });
  events.end();
}

/** Reads a reply that is no stream. Nothing is passed on yet, since it may prove to be an error worth a retry. */
export async function readWhole(from: IncomingMessage, reader: ReplyReader): Promise<string> {
  const chunks: Buffer[] = [];
  await readChunks(from, (bytes) => chunks.push(bytes));
  const body = new TextDecoder().decode(Buffer.concat(chunks));
  reader.add(parseJson(body));
  return body;
}

async function readChunks(from: IncomingMessage, take: (bytes: Buffer) => void): Promise<void> {
  let size = 0;
  for await (const bytes of from) {
    size += bytes.length;
    if (size > MAX_REPLY_MB * 1e6) throw new Error(`it is over ${MAX_REPLY_MB} MB`);
    take(bytes);
  }
}

export function respond(to: ServerResponse, status: number, body: string): void {
  if (!to.headersSent) to.writeHead(status, { "content-type": "application/json" });
  to.end(body);
}

/** The body has what the clients of every protocol look for. */
export function respondWithError(to: ServerResponse, status: number, message: string): void {
  const error = { message: `liftbench: ${message}`, type: "liftbench", code: status };
  respond(to, status, JSON.stringify({ type: "error", error }));
}
