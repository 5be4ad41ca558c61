import { text as readAll } from "node:stream/consumers";
import { type Endpoint, SUBSCRIPTION_TOKEN } from "../bench/endpoint.js";
import type { ProtocolName } from "../bench/providers.js";
import type { Settings } from "../bench/schema/settings.js";
import { askInProcess } from "../meter/in-process.js";
import type { Meter } from "../meter/meter.js";
import type { Session } from "../meter/session.js";
import { send } from "../meter/upstream.js";
import { classifyError, isBadKey } from "../meter/upstream-errors.js";
import { headersFor } from "../protocols/auth.js";
import { PROTOCOLS } from "../protocols/protocols.js";
import { formatDuration } from "../system/duration.js";
import { InfrastructureError, messageOf } from "../system/errors.js";

/** Loading a large model can take many minutes. */
const LIMITS = { timeoutMs: 30 * 60_000, turns: 1, tokens: undefined };
const PROBE_TIMEOUT_MS = 10_000;

/** A subscription's token is for Claude Code alone, and some providers are opencode's alone. */
export const isAgentsOwn = ({ apiKeyEnv, unmetered }: Endpoint): boolean =>
  apiKeyEnv === SUBSCRIPTION_TOKEN || unmetered !== undefined;

/**
 * One uncounted request with no task text, so that no trial pays for loading the model. In the agent's protocol,
 * it also finds a server that lacks it. Returns the name that the reply bears.
 */
export async function warmUp(
  meter: Meter,
  endpoint: Endpoint,
  protocolName: ProtocolName,
  signal: AbortSignal,
): Promise<string | null> {
  if (isAgentsOwn(endpoint)) return null;
  const protocol = PROTOCOLS[protocolName];
  const { path, request } = protocol.greeting("Say OK.");
  const ask = async (settings: Settings): Promise<Session> => {
    await using opened = meter.openSession(endpoint, settings, LIMITS, signal);
    opened.clock.start();
    // The session records what went wrong.
    await askInProcess(opened, protocol, path, request).catch(() => {});
    return opened;
  };
  let session = await ask({ max_tokens: 1 });
  // Reasoning models refuse that field, or so small a value.
  const rejection = session.exchanges[0]?.refusals.at(-1);
  if (rejection?.status === 400 && !isBadKey(rejection)) session = await ask({});
  signal.throwIfAborted();
  const failure = session.halted ?? session.refused;
  if (failure instanceof InfrastructureError) throw failure;
  const [reply] = session.replies;
  if (reply) return reply.model;
  throw new InfrastructureError(
    `The model "${endpoint.name}" did not answer in ${formatDuration(session.clock.elapsedMs)}.`,
  );
}

/** Finds a dead server or a wrong key without loading the model, before other models have run for hours. */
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
