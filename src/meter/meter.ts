import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readAll } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { headersFor, keysIn, passedOn } from "../protocols/auth.js";
import { routeOf } from "../protocols/protocols.js";
import { messageOf } from "../system/errors.js";
import { record } from "../system/json.js";
import { isRecord, parseJson } from "../system/text.js";
import { passThrough } from "./count-tokens.js";
import { forward } from "./exchange.js";
import { respond, respondWithError } from "./relay.js";
import type { Session } from "./session.js";

/** How long a finished trial waits for the usage of a reply that its agent did not read to the end. */
const LAST_USAGE_MS = 1000;

/** The loopback proxy between models and agents in other processes. A request's key says which trial it belongs to. */
export class Meter {
  private readonly accounts = new Map<string, { session: Session; pending: Set<Promise<unknown>> }>();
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

  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Honours a session's key while `work` runs. When this returns, the session's record is final. */
  async serve<T>(session: Session, runSignal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const pending = new Set<Promise<unknown>>();
    const interrupt = (): void => session.halt(runSignal.reason);
    runSignal.addEventListener("abort", interrupt);
    this.accounts.set(session.token, { session, pending });
    try {
      // In here, because a clock that is left running keeps the process alive.
      runSignal.throwIfAborted();
      return await work();
    } finally {
      session.clock.stop();
      this.accounts.delete(session.token);
      runSignal.removeEventListener("abort", interrupt);
      if (pending.size > 0)
        await Promise.race([Promise.all(pending), sleep(LAST_USAGE_MS, null, { ref: false })]);
      session.close();
      await Promise.all(pending);
    }
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? "/", "http://meter");
    const { pathname } = url;
    const serve = this.accounts.get(pathname.split("/")[2] ?? "")?.session.routes.get(pathname);
    if (serve) return serve(incoming, response);
    const { key = "", asBearer } = keysIn(incoming.headers).find(({ key }) => this.accounts.has(key)) ?? {};
    const account = this.accounts.get(key);
    if (!account) return respondWithError(response, 401, "this key belongs to no running trial.");
    const { session, pending } = account;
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
    pending.add(done);
    await done.finally(() => pending.delete(done));
  }
}
