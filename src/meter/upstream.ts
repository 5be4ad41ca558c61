import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { Endpoint } from "../bench/endpoint.js";
import { formatDuration } from "../system/duration.js";
import type { HeaderFields } from "./keys.js";
import type { Route } from "./protocol.js";

const CONNECT_TIMEOUT_MS = 5000;
const KEEP_ALIVE = { keepAlive: true, noDelay: true };
const CLIENTS = {
  http: { request: http.request, agent: new http.Agent(KEEP_ALIVE) },
  https: { request: https.request, agent: new https.Agent(KEEP_ALIVE) },
};

export class Silence extends Error {}

export interface Outgoing extends Pick<Route, "path" | "query"> {
  /** With the key among them. */
  headers: HeaderFields;
  body?: string;
}

/**
 * Sends one request to a model server, with a body or as a GET. This is Node's own client because fetch gives
 * up after five minutes without a byte, which a local model can take.
 */
export function send(
  endpoint: Endpoint,
  { path, query = {}, headers: given, body }: Outgoing,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const url = new URL(endpoint.baseUrl);
  url.pathname += path;
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const { request, agent } = url.protocol === "https:" ? CLIENTS.https : CLIENTS.http;
  const headers = {
    "user-agent": "liftbench",
    "accept-encoding": "identity",
    ...(body !== undefined && { "content-type": "application/json" }),
    ...given,
  };
  return new Promise((resolve, reject) => {
    let response: IncomingMessage | undefined;
    const outgoing = request(url, { method: body === undefined ? "GET" : "POST", headers, agent, signal });
    outgoing.on("error", reject).on("response", (incoming) => {
      response = incoming;
      resolve(incoming);
    });
    outgoing.on("socket", (socket) => {
      if (!socket.connecting) return;
      const timer = setTimeout(
        () => outgoing.destroy(new Error("no answer to connecting")),
        CONNECT_TIMEOUT_MS,
      );
      socket.once("connect", () => clearTimeout(timer)).once("close", () => clearTimeout(timer));
    });
    const { idleTimeoutMs } = endpoint;
    if (idleTimeoutMs) {
      const silence = `The model "${endpoint.name}" was silent past its idle-timeout of ${formatDuration(idleTimeoutMs)}.`;
      outgoing.setTimeout(idleTimeoutMs, () => (response ?? outgoing).destroy(new Silence(silence)));
    }
    outgoing.end(body);
  });
}

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;

/** How long to wait before a retry: what the server asks for, else twice as long as last time. */
export function waitBefore(retry: number, retryAfter: string | undefined): number {
  const seconds = Number(retryAfter?.trim() || Number.NaN);
  const asked = Number.isNaN(seconds) ? Date.parse(retryAfter ?? "") - Date.now() : seconds * 1000;
  return Math.min(Number.isNaN(asked) ? FIRST_WAIT_MS * 2 ** retry : Math.max(0, asked), LONGEST_WAIT_MS);
}
