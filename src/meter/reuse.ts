import { once } from "node:events";
import { asEventStream } from "../protocols/encode.js";
import type { Reply, ReplyReader } from "../protocols/protocol.js";
import type { Json } from "../system/json.js";
import type { MeteredRequest } from "./exchange.js";
import { type KnownReply, NotRecorded } from "./known-replies.js";
import { respond } from "./relay.js";
import type { Exchange, Session } from "./session.js";
import { isTransient, type UpstreamError } from "./upstream-errors.js";

/** Tools never take quite the same time twice. Within this share of the time limit, two trials run out together. */
const TIMEOUT_SLACK = 0.05;

/**
 * Answers a request as the model answered it before. Undefined means that the model must be asked.
 * The trial is charged the time that the reply took, so that it meets its time limit as the first trial did.
 */
export async function reuseReply(
  call: MeteredRequest,
  exchange: Exchange,
): Promise<ReplyReader | UpstreamError | undefined> {
  const { session } = call;
  const known = session.known?.take(exchange.request);
  if (!known || !canReuse(known, session)) {
    if (session.known?.mayAsk === false) throw new NotRecorded("The recording has no reply to a request.");
    return undefined;
  }
  const { reply, native, complete, recordedAt } = known;
  const refusals = known.refusals.filter((refusal) => !isTransient(refusal));
  Object.assign(exchange, { reply, native, complete, refusals, reused: { recordedAt, ms: known.ms } });
  session.clock.skip(known.ms);
  if (complete) return deliver(call, known);
  const refusal = refusals.at(-1);
  if (refusal) return refusal;
  session.clock.skip(session.clock.remainingMs);
  if (!session.signal.aborted) await once(session.signal, "abort");
  throw session.signal.reason;
}

/** A reply that never ended is reused only if this trial would run out of time on it too. */
function canReuse({ complete, refusals, ms }: KnownReply, { clock, limits }: Session): boolean {
  if (complete || refusals.some((refusal) => !isTransient(refusal))) return true;
  return clock.remainingMs <= ms + TIMEOUT_SLACK * limits.timeoutMs;
}

function deliver({ protocol, route, request, response }: MeteredRequest, known: KnownReply): ReplyReader {
  const { whole, events } = protocol.write(known.reply as Reply, request, known.native);
  const restore = protocol.restorer?.(request) ?? ((data: Json): Json | undefined => data);
  if (response && route.streams) {
    const restored = events
      .map((event) => (typeof event === "string" ? event : restore(event)))
      .filter((event) => event !== undefined);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(asEventStream({ whole, events: restored }));
  } else if (response) respond(response, 200, JSON.stringify(restore(whole) ?? whole));
  const reader = protocol.newReader();
  reader.add(whole);
  return reader;
}
