import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Endpoint } from "../bench/endpoint.js";
import { withOwnSignal } from "../process/signals.js";
import type { HeaderFields } from "../protocols/auth.js";
import { emptyReply } from "../protocols/decode.js";
import type { Protocol, Reply, ReplyReader, Route } from "../protocols/protocol.js";
import { withSettings } from "../protocols/settings.js";
import { InfrastructureError, messageOf } from "../system/errors.js";
import { type Json, parseJson, record } from "../system/json.js";
import { retryAfterIn, waitBefore } from "../system/retry.js";
import { NotRecorded } from "./known-replies.js";
import { readWhole, relayStream, respond } from "./relay.js";
import { reuseReply } from "./reuse.js";
import type { Exchange, Session } from "./session.js";
import { IdleTimeout, send } from "./upstream.js";
import {
  classifyError,
  isTransient,
  LimitReached,
  UNPARSED_CALL,
  type UpstreamError,
  withoutKey,
} from "./upstream-errors.js";

const RETRIES = 3;

/** The endpoints that have ended a reply with both a finish reason and its usage. Some servers never do. */
const endsReplies = new WeakSet<Endpoint>();

export interface MeteredRequest {
  session: Session;
  protocol: Protocol;
  route: Route;
  /** For the model server. */
  headers: HeaderFields;
  request: Json;
  /** Where the reply goes. An agent in this process takes the reader instead. */
  response?: ServerResponse;
}

/** Takes one request of the agent to the model and the reply back, and records both. Gives the reader of a whole reply. */
export async function forward(call: MeteredRequest): Promise<ReplyReader | undefined> {
  const { session, protocol, response } = call;
  const { endpoint } = session;
  const request = withSettings(protocol.prepare(call.request, endpoint), session.settings, protocol);
  const prompt = protocol.readPrompt(request);
  if (session.endsBefore(prompt)) return void response?.destroy();
  const exchange: Exchange = {
    protocol,
    request: session.interner.share(request),
    prompt: session.interner.share(prompt),
    reply: undefined,
    complete: false,
    refusals: [],
    startMs: Math.round(session.clock.elapsedMs),
    ms: 0,
  };
  const isFirst = session.replies.length === 0;
  session.exchanges.push(exchange);
  try {
    const result = (await reuseReply(call, exchange)) ?? (await sendWithRetries(call, exchange));
    const [reader, rejection] = "reply" in result ? [result] : [undefined, result];
    session.refused = rejection && classifyError(rejection, endpoint, isFirst, protocol);
    // Left to itself, an agent might retry for minutes what we have already given up on.
    if (
      rejection &&
      (isTransient(rejection) || (session.refused instanceof InfrastructureError && session.refused.fatal))
    ) {
      session.halt(session.refused);
    }
    if (response?.headersSent) response.end();
    else if (response && rejection)
      respond(response, rejection.status ?? 502, withoutKey(rejection.body, endpoint.apiKey));
    return reader;
  } catch (error) {
    const broken = `The reply of "${endpoint.name}" broke off (${messageOf(error)}).`;
    if (error instanceof LimitReached || error instanceof NotRecorded) session.halt(error);
    else if (!response?.destroyed)
      session.halt(new InfrastructureError(error instanceof IdleTimeout ? error.message : broken));
    response?.destroy();
    return undefined;
  } finally {
    exchange.ms = Math.round(session.clock.elapsedMs) - exchange.startMs;
  }
}

async function sendWithRetries(
  call: MeteredRequest,
  exchange: Exchange,
): Promise<ReplyReader | UpstreamError> {
  const { session, response } = call;
  const attempts = async (signal: AbortSignal): Promise<ReplyReader | UpstreamError> => {
    for (let retry = 0; ; retry++) {
      const result = await sendOnce(call, exchange, signal);
      if ("reply" in result) return result;
      exchange.refusals.push(result);
      if (exchange.prompt.tools.length > 0 && UNPARSED_CALL.test(result.body)) {
        result.isUnparsedCall = true;
        // The model did reply, so the trial spent more than is counted.
        exchange.reply ??= emptyReply();
      }
      // A stream that has begun is not retried, because it was paid for and the agent may have seen it.
      if (retry === RETRIES || !isTransient(result) || result.isMidStream) return result;
      await session.clock.pausedFor(sleep(waitBefore(retry, result.retryAfter), undefined, { signal }));
    }
  };
  if (!response) return attempts(session.signal);
  return withOwnSignal(session.signal, (abandoned) => {
    // An agent may hang up at the finish reason. The usage comes after that, so the reading goes on.
    const onHangUp = (): unknown =>
      exchange.reply?.finishReason ?? exchange.reply?.error ?? abandoned.abort();
    response.once("close", onHangUp);
    return attempts(abandoned.signal).finally(() => response.off("close", onHangUp));
  });
}

async function sendOnce(
  call: MeteredRequest,
  exchange: Exchange,
  signal: AbortSignal,
): Promise<ReplyReader | UpstreamError> {
  const { session, protocol, route, response } = call;
  const outgoing = { ...route, headers: call.headers, body: JSON.stringify(exchange.request) };
  const upstream = await send(session.endpoint, outgoing, signal).catch((error) => {
    if (signal.aborted || error instanceof IdleTimeout) throw error;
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
  const restore = protocol.restorer?.(call.request);
  let body: string | undefined;
  if (headers["content-type"]?.includes("application/json") || !route.streams) {
    body = await readWhole(upstream, reader);
  } else {
    await relayStream(upstream, response, reader, restore, () => {
      if (hasContent(reader.reply))
        exchange.firstTokenMs ??= Math.round(session.clock.elapsedMs - exchange.startMs);
    });
  }
  const { error } = reader.reply;
  if (error)
    return { status: error.status, body: JSON.stringify({ error }), isMidStream: body === undefined };
  if (!reader.complete && body !== undefined)
    return { status, body: `not a model's reply: ${body.slice(0, 200)}` };
  if (!reader.complete || lacksUsualEnd(reader.reply, session.endpoint))
    throw new Error("the stream ended before the reply did");
  // Zero output tokens for a reply with content means that the server does not count them.
  if (reader.reply.tokens?.output === 0 && hasContent(reader.reply)) reader.reply.tokens = null;
  exchange.complete = true;
  exchange.native = reader.native;
  if (response && body !== undefined)
    respond(response, 200, (restore && JSON.stringify(restore(record(parseJson(body))))) ?? body);
  return reader;
}

const hasContent = (reply: Reply): boolean => Boolean(reply.text || reply.reasoning || reply.toolCalls[0]);

/** A gateway that loses its upstream in mid-reply can still close the stream with [DONE]. */
function lacksUsualEnd({ finishReason, tokens }: Reply, endpoint: Endpoint): boolean {
  if (finishReason && tokens) endsReplies.add(endpoint);
  return !finishReason && !tokens && endsReplies.has(endpoint);
}
