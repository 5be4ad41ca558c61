import { setTimeout as sleep } from "node:timers/promises";
import {
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
  type VersionNegotiationMode,
} from "@modelcontextprotocol/client";
import type { ServerEntry } from "../bench/schema/server.js";
import type { ServerProcess } from "./server-process.js";
import { ChildTransport } from "./stdio.js";

/** The first revision of the protocol that has no `initialize`. */
const STATELESS_REVISION = "2026-07-28";
const GOODBYE_MS = 1000;
/** What these say is about our key or our quota, and not about the protocol. */
const REFUSALS = [401, 402, 403, 429];

export type Connect = (transport: Transport, mode: VersionNegotiationMode) => Promise<void>;

/** Ends its session too, so that a server does not gather one for each trial. */
class SessionTransport extends StreamableHTTPClientTransport {
  override async close(): Promise<void> {
    await Promise.race([this.terminateSession().catch(() => {}), sleep(GOODBYE_MS, null, { ref: false })]);
    await super.close();
  }
}

/** `initialize` comes first, because many servers exit or stay silent if any other request does. */
export async function connectOverStdio(start: () => ServerProcess, connect: Connect): Promise<void> {
  try {
    await connect(new ChildTransport(start()), "legacy");
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error;
    await connect(new ChildTransport(start()), { pin: STATELESS_REVISION }).catch(() =>
      Promise.reject(error),
    );
  }
}

/** Connects over Streamable HTTP in the newest revision that the server speaks, or over SSE if it refuses that. */
export async function connectOverHttp(
  { url = "", type, headers }: ServerEntry,
  connect: Connect,
): Promise<void> {
  const [address, options] = [new URL(url), { requestInit: { headers } }];
  const overSse = (): Promise<void> => connect(new SSEClientTransport(address, options), "legacy");
  if (type === "sse") return overSse();
  try {
    await connect(new SessionTransport(address, options), "auto").catch((error) => {
      if (REFUSALS.includes(statusOf(error) ?? 0)) throw error;
      // An older server may answer the question for its revisions with any failure.
      return connect(new SessionTransport(address, options), "legacy");
    });
  } catch (error) {
    if (type || ![400, 404, 405].includes(statusOf(error) ?? 0)) throw error;
    await overSse().catch(() => Promise.reject(error));
  }
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof SdkHttpError ? error.status : undefined;
}
