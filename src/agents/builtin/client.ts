import { Agent, request } from "node:http";
import { Readable } from "node:stream";
import { headersFor } from "../../meter/keys.js";
import type { Protocol, Reply, ReplyReader } from "../../meter/protocol.js";
import { eventReader } from "../../meter/relay.js";
import type { Json } from "../../system/json.js";
import type { Opening } from "./conversation.js";

const agent = new Agent({ keepAlive: true, noDelay: true });

/** Asks the model through the meter, whose business retries and time limits are. */
export async function post(
  { baseUrl, session }: Opening,
  protocol: Protocol,
  path: string,
  body: Json,
  reader: ReplyReader,
): Promise<Reply> {
  const response = await patientFetch(baseUrl + path, {
    method: "POST",
    headers: { "content-type": "application/json", ...headersFor(protocol, session.token) },
    body: JSON.stringify(body),
    signal: session.signal,
  });
  if (!response.ok) throw new Error(`The model answered ${response.status}: ${await response.text()}`);
  // Some servers answer in one piece even when asked to stream.
  if (response.headers.get("content-type") === "application/json") reader.add(await response.json());
  else {
    const events = eventReader(reader);
    events.feed(Buffer.from(await response.arrayBuffer()));
    events.end();
  }
  if (reader.reply.error) throw new Error(reader.reply.error.message);
  return reader.reply;
}

/** Node's fetch gives up after five minutes without a byte, which a local model can take. */
export function patientFetch(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const headers = Object.fromEntries(new Headers(init.headers));
  return new Promise((resolve, reject) => {
    request(
      String(url),
      { method: init.method, headers, agent, signal: init.signal ?? undefined },
      (reply) => {
        const options = {
          status: reply.statusCode,
          headers: { "content-type": reply.headers["content-type"] ?? "" },
        };
        resolve(new Response(Readable.toWeb(reply) as ReadableStream, options));
      },
    )
      .on("error", reject)
      .end(init.body);
  });
}
