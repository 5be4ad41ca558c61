import { bridge } from "../mcp/bridge.js";
import type { Connection } from "../mcp/connection.js";
import type { Session } from "../meter/session.js";
import { slug } from "../system/hash.js";

/** A running MCP server of the arm, served over Streamable HTTP. Its address includes the trial's key. */
export interface BridgedServer {
  server: string;
  /** The server's name in the characters that every agent accepts. */
  name: string;
  url: string;
}

/** Serves a running server to an agent in another process, at an address of the meter. */
export function bridgeServer(connection: Connection, session: Session): BridgedServer {
  const path = `/mcp/${session.token}/${slug(connection.name)}`;
  session.routes.set(path, (request, response) => bridge(connection, request, response, session));
  return {
    server: connection.name,
    name: connection.name.replace(/[^\w-]/g, "_"),
    url: session.origin + path,
  };
}
