import { text as readAll } from "node:stream/consumers";
import { messageOf } from "../system/errors.js";
import type { MeteredRequest } from "./exchange.js";
import { respond, respondWithError } from "./relay.js";
import { send } from "./upstream.js";
import { withoutKey } from "./upstream-errors.js";

/** Passes on a request that only counts tokens. Agents manage without the answer, so no failure is held against the trial. */
export async function passThrough({
  session,
  protocol,
  route,
  headers,
  request,
  response,
}: Required<MeteredRequest>): Promise<void> {
  const { endpoint, signal } = session;
  try {
    if (session.known?.mayAsk === false) throw new Error("the replies are recorded");
    const body = JSON.stringify(protocol.prepare(request, endpoint));
    const upstream = await send(endpoint, { ...route, headers, body }, signal);
    respond(response, upstream.statusCode ?? 502, withoutKey(await readAll(upstream), endpoint.apiKey));
  } catch (error) {
    // A 400, so that the agent does not spend the trial's time on retries.
    respondWithError(response, 400, `the tokens could not be counted (${messageOf(error)}).`);
  }
}
