import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readAll } from "node:stream/consumers";
import { asEventStream } from "../protocols/encode.js";
import type { Protocol, Reply } from "../protocols/protocol.js";
import { routeOf } from "../protocols/protocols.js";
import { type Json, parseJson, record } from "../system/json.js";
import { respond, respondWithError } from "./relay.js";
import type { UpstreamError } from "./upstream-errors.js";

export type Answerer = (request: Json, protocol: Protocol) => Reply | UpstreamError;

/** Serves a function as a model, in every protocol. All else in a trial is then the real thing. */
export async function startFakeServer(answerer: Answerer): Promise<Disposable & { baseUrl: string }> {
  const server = createServer((incoming, response) => {
    answer(answerer, incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

async function answer(
  answerer: Answerer,
  incoming: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const request = record(parseJson(await readAll(incoming)));
  const { protocol, route } = routeOf(new URL(incoming.url ?? "/", "http://model"), request, "") ?? {};
  if (!protocol || !route || route.isSideCall) return respondWithError(response, 404, "this is not served.");
  const reply = answerer(request, protocol);
  // There is nothing to wait for before a retry.
  if ("body" in reply)
    return respond(response.setHeader("retry-after", "0"), reply.status ?? 502, reply.body);
  const written = protocol.write(reply, request);
  if (!route.streams) return respond(response, 200, JSON.stringify(written.whole));
  response.writeHead(200, { "content-type": "text/event-stream" }).end(asEventStream(written));
}
