import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readAll } from "node:stream/consumers";
import type { Endpoint } from "../bench/endpoint.js";
import type { Settings } from "../bench/schema/settings.js";
import { headersFor, keysIn, passedOn } from "../protocols/auth.js";
import { routeOf } from "../protocols/protocols.js";
import { messageOf } from "../system/errors.js";
import { isRecord, parseJson, record } from "../system/json.js";
import { passThrough } from "./count-tokens.js";
import { forward } from "./exchange.js";
import { respond, respondWithError } from "./relay.js";
import { Session, type SessionLimits } from "./session.js";

/** The loopback proxy between agents and models. A request's key says which trial it belongs to. */
export class Meter {
  private readonly sessions = new Map<string, Session>();
  private readonly server: Server = createServer(
    { requestTimeout: 0, keepAliveTimeout: 0 },
    (request, response) => {
      this.handle(request, response).catch(() => response.destroy());
    },
  );

  static async start(): Promise<Meter> {
    const meter = new Meter();
    await once(meter.server.listen(0, "127.0.0.1"), "listening");
    return meter;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  openSession(endpoint: Endpoint, settings: Settings, limits: SessionLimits, signal: AbortSignal): Session {
    signal.throwIfAborted();
    return new Session(endpoint, settings, limits, `http://127.0.0.1:${this.port}`, signal, this.sessions);
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? "/", "http://meter");
    const { pathname } = url;
    const serve = this.sessions.get(pathname.split("/")[2] ?? "")?.routes.get(pathname);
    if (serve) return serve(incoming, response);
    const { key = "", asBearer } = keysIn(incoming.headers).find(({ key }) => this.sessions.has(key)) ?? {};
    const session = this.sessions.get(key);
    if (!session) return respondWithError(response, 401, "this key belongs to no running trial.");
    if (pathname.endsWith("/models")) {
      const data = [{ id: session.endpoint.id, object: "model" }];
      return respond(response, 200, JSON.stringify({ object: "list", data }));
    }

    const request = parseJson(await readAll(incoming));
    const served = routeOf(url, record(request), session.endpoint.id);
    if (!served) return respondWithError(response, 404, `the meter does not serve ${pathname}.`);
    if (!isRecord(request)) return respondWithError(response, 400, "the request is not a JSON object.");
    const headers = {
      ...headersFor(served.protocol, session.endpoint.apiKey, asBearer),
      ...passedOn(served.protocol, incoming.headers),
    };
    const call = { session, ...served, headers, request, response };
    if (served.route.isSideCall) return passThrough(call);
    session.enforceLimits();
    // A 400 is the one answer that no agent retries.
    if (session.signal.aborted) return respondWithError(response, 400, messageOf(session.signal.reason));

    const done = forward(call);
    session.pending.add(done);
    await done.finally(() => session.pending.delete(done));
  }
}
