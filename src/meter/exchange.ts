import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, RigError } from "../system/errors.js";
import type { Json } from "../system/json.js";
import { retryAfterIn, waitBefore } from "../system/retry.js";
import type { HeaderFields } from "./keys.js";
import type { Protocol, Route } from "./protocol.js";
import { blame, isTransient, type Refusal, withoutKey } from "./refusals.js";
import { readWhole, relayStream, respond } from "./relay.js";
import type { Exchange, Session } from "./session.js";
import { withSettings } from "./settings.js";
import { Silence, send } from "./upstream.js";

const RETRIES = 3;

export interface Call {
  session: Session;
  protocol: Protocol;
  route: Route;
  /** For the model server. */
  headers: HeaderFields;
  request: Json;
  response: ServerResponse;
}

/** Takes one request of the agent to the model and the reply back, and records both. */
export async function forward(call: Call): Promise<void> {
  const { session, protocol, response } = call;
  const { endpoint } = session;
  const request = withSettings(protocol.prepare(call.request, endpoint.id), session.settings, protocol);
  const prompt = protocol.readPrompt(request);
  const exchange: Exchange = {
    protocol,
    request,
    prompt,
    reply: undefined,
    complete: false,
    refusals: [],
    ms: 0,
  };
  const isFirst = session.replies.length === 0;
  const startMs = session.clock.elapsedMs;
  session.exchanges.push(exchange);
  try {
    const refusal = await sendWithRetries(call, exchange, startMs);
    session.refused = refusal && blame(refusal, endpoint, isFirst, protocol);
    // Left to itself, an agent might retry for minutes what we have already given up on.
    if (refusal && (isTransient(refusal) || (session.refused instanceof RigError && session.refused.fatal))) {
      session.halt(session.refused);
    }
    if (response.headersSent) response.end();
    else if (refusal) respond(response, refusal.status ?? 502, withoutKey(refusal.body, endpoint.apiKey));
  } catch (error) {
    const broken = `The reply of "${endpoint.name}" broke off (${messageOf(error)}).`;
    if (!response.destroyed) session.halt(new RigError(error instanceof Silence ? error.message : broken));
    response.destroy();
  } finally {
    exchange.ms = Math.round(session.clock.elapsedMs - startMs);
  }
}

async function sendWithRetries(
  call: Call,
  exchange: Exchange,
  startMs: number,
): Promise<Refusal | undefined> {
  const { session, response } = call;
  const abandoned = new AbortController();
  const abandon = (): void => abandoned.abort();
  // An agent may hang up at the finish reason. The usage comes after that, so the reading goes on.
  const onHangUp = (): unknown => exchange.reply?.finishReason ?? exchange.reply?.error ?? abandon();
  response.once("close", onHangUp);
  session.signal.addEventListener("abort", abandon);
  try {
    for (let retry = 0; ; retry++) {
      const refusal = await sendOnce(call, exchange, startMs, abandoned.signal);
      if (!refusal) return undefined;
      exchange.refusals.push(refusal);
      if (retry === RETRIES || !isTransient(refusal) || response.headersSent) return refusal;
      const { signal } = abandoned;
      await session.clock.pausedFor(sleep(waitBefore(retry, refusal.retryAfter), undefined, { signal }));
    }
  } finally {
    response.off("close", onHangUp);
    session.signal.removeEventListener("abort", abandon);
  }
}

async function sendOnce(
  call: Call,
  exchange: Exchange,
  startMs: number,
  signal: AbortSignal,
): Promise<Refusal | undefined> {
  const { session, protocol, route, response } = call;
  const outgoing = { ...route, headers: call.headers, body: JSON.stringify(exchange.request) };
  const upstream = await send(session.endpoint, outgoing, signal).catch((error) => {
    if (signal.aborted || error instanceof Silence) throw error;
    return messageOf(error);
  });
  if (typeof upstream === "string") return { status: undefined, body: upstream };

  const reader = protocol.newReader();
  const { statusCode: status = 0, headers } = upstream;
  if (status !== 200) {
    const refused = await readWhole(upstream, reader);
    return { status, body: refused, retryAfter: retryAfterIn(headers, refused) };
  }

  exchange.reply = reader.reply;
  let body: string | undefined;
  if (headers["content-type"]?.includes("application/json") || !route.streams) {
    body = await readWhole(upstream, reader);
  } else {
    await relayStream(upstream, response, reader, protocol.unrequestedEvents?.(call.request), () => {
      const { text, reasoning, toolCalls } = reader.reply;
      if (text || reasoning || toolCalls.length > 0)
        exchange.firstTokenMs ??= Math.round(session.clock.elapsedMs - startMs);
    });
  }
  const { error } = reader.reply;
  if (error) return { status: error.status, body: JSON.stringify({ error }) };
  if (!reader.complete && body !== undefined)
    return { status, body: `not a model's reply: ${body.slice(0, 200)}` };
  if (!reader.complete) throw new Error("the stream ended before the reply did");
  exchange.complete = true;
  if (body !== undefined) respond(response, 200, body);
  return undefined;
}
