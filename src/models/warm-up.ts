import { text as readAll } from "node:stream/consumers";
import { type Endpoint, SUBSCRIPTION_TOKEN } from "../bench/endpoint.js";
import type { ProtocolName } from "../bench/providers.js";
import type { Settings } from "../bench/schema/settings.js";
import { askInProcess } from "../meter/in-process.js";
import { Session } from "../meter/session.js";
import { send } from "../meter/upstream.js";
import { classifyError, isBadKey } from "../meter/upstream-errors.js";
import { headersFor } from "../protocols/auth.js";
import type { Protocol } from "../protocols/protocol.js";
import { PROTOCOLS } from "../protocols/protocols.js";
import { formatDuration } from "../system/duration.js";
import { InfrastructureError, messageOf } from "../system/errors.js";
import type { Runtime } from "../trial/runtime.js";

/** Loading a large model can take many minutes. */
const LOADING_TIMEOUT_MS = 30 * 60_000;
const PROBE_TIMEOUT_MS = 10_000;

/** A subscription's token is for Claude Code alone, and some providers are opencode's alone. */
export const isAgentsOwn = ({ apiKeyEnv, unmetered }: Endpoint): boolean =>
  apiKeyEnv === SUBSCRIPTION_TOKEN || unmetered !== undefined;

/**
 * One uncounted request with no task text, so that no trial pays for loading the model. In the agent's protocol,
 * it also finds a server that lacks it. Returns the name that the reply bears.
 */
export async function warmUp(
  runtime: Runtime,
  endpoint: Endpoint,
  protocolName: ProtocolName = endpoint.protocol,
): Promise<string | null> {
  if (isAgentsOwn(endpoint)) return null;
  const protocol = PROTOCOLS[protocolName];
  let session = await greet(runtime, endpoint, protocol, { max_tokens: 1 });
  // Reasoning models refuse that field, or so small a value.
  const rejection = session.exchanges[0]?.refusals.at(-1);
  if (rejection?.status === 400 && !isBadKey(rejection))
    session = await greet(runtime, endpoint, protocol, {});
  runtime.signal.throwIfAborted();
  const failure = session.halted ?? session.refused;
  if (failure instanceof InfrastructureError) throw failure;
  const [reply] = session.replies;
  if (reply) return reply.model;
  throw new InfrastructureError(
    `The model "${endpoint.name}" did not answer in ${formatDuration(session.clock.elapsedMs)}.`,
  );
}

async function greet(
  { meter, signal }: Runtime,
  endpoint: Endpoint,
  protocol: Protocol,
  settings: Settings,
): Promise<Session> {
  const session = new Session(endpoint, settings, {
    timeoutMs: LOADING_TIMEOUT_MS,
    turns: 1,
    tokens: undefined,
  });
  const { path, request } = protocol.greeting("Say OK.");
  session.clock.start();
  // The session records what went wrong.
  await meter.serve(session, signal, () => askInProcess(session, protocol, path, request).catch(() => {}));
  return session;
}

/** Finds a dead server or a wrong key without loading the model, hours before its turn comes. */
export async function probe(endpoint: Endpoint, signal: AbortSignal): Promise<void> {
  if (isAgentsOwn(endpoint)) return;
  const protocol = PROTOCOLS[endpoint.protocol];
  const listing = { path: "/models", headers: headersFor(protocol, endpoint.apiKey) };
  const deadline = AbortSignal.timeout(PROBE_TIMEOUT_MS);
  const rejection = await send(endpoint, listing, AbortSignal.any([signal, deadline])).then(
    async (response) => ({ status: response.statusCode, body: await readAll(response).catch(() => "") }),
    (error) => ({ status: undefined, body: messageOf(error) }),
  );
  signal.throwIfAborted();
  if (isBadKey(rejection) || (!rejection.status && !deadline.aborted))
    throw classifyError(rejection, endpoint, true, protocol);
}
