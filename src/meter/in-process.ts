import { headersFor } from "../protocols/auth.js";
import type { Protocol, ReplyReader, Route } from "../protocols/protocol.js";
import type { Json } from "../system/json.js";
import { forward } from "./exchange.js";
import type { Session } from "./session.js";

/**
 * Sends a request from this process through the meter's limits, settings, retries and record.
 * Returns the reader of the reply, or throws why there is none.
 */
export async function askInProcess<Reader extends ReplyReader>(
  session: Session,
  protocol: Protocol<Reader>,
  path: string,
  request: Json,
): Promise<Reader> {
  const { endpoint } = session;
  session.enforceLimits();
  session.signal.throwIfAborted();
  const route = protocol.route(new URL(path, "http://meter"), request, endpoint.id) as Route;
  const reader = await forward({
    session,
    protocol,
    route,
    headers: headersFor(protocol, endpoint.apiKey),
    request,
  });
  if (!reader) throw session.halted ?? session.refused;
  return reader as Reader;
}
