import { Bridge } from "../mcp/bridge.js";
import type { Connection } from "../mcp/connection.js";
import { slug } from "../system/hash.js";
import type { AgentContext } from "./agent.js";

/** A running MCP server of the arm, served over Streamable HTTP. Its address includes the trial's key. */
export interface BridgedServer {
  server: string;
  /** The server's name in the characters that every agent accepts. */
  name: string;
  url: string;
}

/** Serves a running server to an agent in another process, at an address of the meter. */
export function bridgeServer(connection: Connection, { session, report }: AgentContext): BridgedServer {
  const path = `/mcp/${session.token}/${slug(connection.name)}`;
  const bridge = new Bridge(connection, {
    signal: session.signal,
    halt: (error) => session.halt(error),
    onCall: (name, args, { text, isError }) =>
      report.executed.push({ server: connection.name, name, args, ok: !isError, result: text }),
    onRead: () => report.readServers.add(connection.name),
  });
  session.routes.set(path, (request, response) => bridge.serve(request, response));
  return {
    server: connection.name,
    name: connection.name.replace(/[^\w-]/g, "_"),
    url: session.origin + path,
  };
}
