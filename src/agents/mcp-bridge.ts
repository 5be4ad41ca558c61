import type { Server } from "../bench/bench.js";
import { bridge } from "../mcp/bridge.js";
import type { Connection } from "../mcp/connection.js";
import { withWireNames } from "../mcp/server-tools.js";
import { slug } from "../system/hash.js";
import type { AgentContext } from "./agent.js";

/** An MCP server of the arm, already running, over Streamable HTTP. Its address is all the key that it needs. */
export interface BridgedServer {
  server: string;
  /** The server's name in the characters that every agent accepts. */
  name: string;
  url: string;
}

/** Starts some of an arm's servers, and serves them to an agent beside the meter while it works. */
export function withBridged<T>(
  some: Server[],
  context: AgentContext,
  work: (servers: BridgedServer[]) => Promise<T>,
): Promise<T> {
  const { servers, scope, env, session, folders, report } = context;
  const host = { scope, env, signal: session.signal, workspace: folders.work, logs: report.serverLogs };
  return servers.use(some, host, (connections) => {
    report.serverTools = withWireNames(connections.map((connection) => connection.handshake));
    return work(connections.map((connection) => serve(connection, context)));
  });
}

function serve(connection: Connection, { session, origin }: AgentContext): BridgedServer {
  const path = `/mcp/${session.token}/${slug(connection.name)}`;
  session.routes.set(path, (request, response) => bridge(connection, request, response, session));
  return { server: connection.name, name: connection.name.replace(/[^\w-]/g, "_"), url: origin + path };
}
