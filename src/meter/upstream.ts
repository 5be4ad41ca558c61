import http, { type ClientRequest, type IncomingMessage } from "node:http";
import https from "node:https";
import type { Endpoint } from "../bench/endpoint.js";
import type { HeaderFields } from "../protocols/auth.js";
import type { Route } from "../protocols/protocol.js";
import { formatDuration } from "../system/duration.js";
import { messageOf } from "../system/errors.js";
import { agentFor, proxyFor } from "./http-proxy.js";

const CONNECT_TIMEOUT_MS = 5000;
/** A proxy must itself find and reach the server before it answers. */
const TUNNEL_TIMEOUT_MS = 30_000;
const KEEP_ALIVE = { keepAlive: true, noDelay: true };
const CLIENTS = {
  http: { request: http.request, agent: new http.Agent(KEEP_ALIVE) },
  https: { request: https.request, agent: new https.Agent(KEEP_ALIVE) },
};

export class IdleTimeout extends Error {}

export interface Outgoing extends Pick<Route, "path" | "query"> {
  /** With the key among them. */
  headers: HeaderFields;
  body?: string;
}

/**
 * Sends one request to a model server, with a body or as a GET. This is Node's own client because fetch gives
 * up after five minutes without a byte, which a local model can take.
 */
export async function send(
  endpoint: Endpoint,
  { path, query = {}, headers: given, body }: Outgoing,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const url = new URL(endpoint.baseUrl);
  url.pathname += path;
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const { request, agent: pooled } = url.protocol === "https:" ? CLIENTS.https : CLIENTS.http;
  const proxy = proxyFor(url, process.env);
  const connecting = proxy && new AbortController();
  const agent = connecting ? agentFor(url, proxy, connecting.signal) : pooled;
  signal.throwIfAborted();
  const headers = {
    "user-agent": "liftbench",
    "accept-encoding": "identity",
    ...(body !== undefined && { "content-type": "application/json" }),
    ...given,
  };
  return new Promise((resolve, reject) => {
    let response: IncomingMessage | undefined;
    const outgoing = request(url, { method: body === undefined ? "GET" : "POST", headers, agent });
    const fail = (error: Error): void => {
      const isPlain = !proxy || error instanceof IdleTimeout;
      reject(isPlain ? error : new Error(`through the proxy in ${proxy.variable}: ${messageOf(error)}`));
      outgoing.destroy(error);
      if (!outgoing.socket) connecting?.abort();
    };
    outgoing.on("error", fail).on("response", (incoming) => {
      response = incoming;
      resolve(incoming);
    });
    // Without this, a proxy's 403 would be reported as the provider rejecting the key.
    outgoing.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      if (statusCode !== 200) fail(new Error(`it answered ${statusCode}`));
    });
    // A request with no socket yet, as while a proxy opens a tunnel, would not notice a signal of its own.
    const abandon = (): void => fail(new Error("it was given up"));
    signal.addEventListener("abort", abandon);
    outgoing.once("close", () => signal.removeEventListener("abort", abandon));
    watchConnecting(outgoing, proxy ? TUNNEL_TIMEOUT_MS : CONNECT_TIMEOUT_MS, fail);
    const { idleTimeoutMs } = endpoint;
    if (idleTimeoutMs) {
      const silence = `The model "${endpoint.name}" was silent past its idle-timeout of ${formatDuration(idleTimeoutMs)}.`;
      outgoing.setTimeout(idleTimeoutMs, () => (response ?? outgoing).destroy(new IdleTimeout(silence)));
    }
    outgoing.end(body);
  });
}

/** A request's own timeout starts only once it has a socket. */
function watchConnecting(outgoing: ClientRequest, timeoutMs: number, fail: (error: Error) => void): void {
  if (outgoing.reusedSocket) return;
  const timer = setTimeout(() => fail(new Error("no answer to connecting")), timeoutMs).unref();
  const stop = (): void => clearTimeout(timer);
  outgoing
    .once("error", stop)
    .once("socket", (socket) => (socket.connecting ? socket.once("connect", stop) : stop()));
}
