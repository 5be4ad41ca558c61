import { setTimeout as sleep } from "node:timers/promises";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import {
  StreamableHTTPClientTransport,
  StreamableHTTPError,
} from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { ServerEntry } from "../bench/schema/server.js";

const GOODBYE_MS = 1000;

/** Ends its session too, so that a server does not gather one for each trial. */
class SessionTransport extends StreamableHTTPClientTransport {
  override async close(): Promise<void> {
    await Promise.race([this.terminateSession().catch(() => {}), sleep(GOODBYE_MS, null, { ref: false })]);
    await super.close();
  }
}

/** Connects over Streamable HTTP, or over SSE if the server refuses that. */
export async function connectRemote(
  { url = "", type, headers }: ServerEntry,
  connect: (transport: Transport) => Promise<void>,
): Promise<void> {
  const options = { requestInit: { headers } };
  const overSse = (): Promise<void> => connect(new SSEClientTransport(new URL(url), options));
  if (type === "sse") return overSse();
  try {
    await connect(new SessionTransport(new URL(url), options));
  } catch (error) {
    const maybeOlder =
      !type && error instanceof StreamableHTTPError && [400, 404, 405].includes(error.code ?? 0);
    if (!maybeOlder) throw error;
    await overSse().catch(() => Promise.reject(error));
  }
}
