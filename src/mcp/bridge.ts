import type { IncomingMessage, ServerResponse } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { InfrastructureError } from "../system/errors.js";
import type { Connection } from "./connection.js";

export interface Bridging {
  signal: AbortSignal;
  halt(error: InfrastructureError): void;
}

/**
 * Serves one of our connections to an agent over Streamable HTTP. The agent never starts the server, so it
 * never holds its keys, cannot give up on a slow start, and cannot hide that it died.
 */
export async function bridge(
  connection: Connection,
  request: IncomingMessage,
  response: ServerResponse,
  bridging: Bridging,
): Promise<void> {
  if (request.method !== "POST") return void response.writeHead(405).end();
  const { info, capabilities } = connection.identity;
  const server = new Server(info, {
    // Codex asks every server for its tools, and gives up on one that has no answer.
    capabilities: { ...capabilities, tools: {} },
    instructions: connection.handshake.instructions || undefined,
  });
  // All in one page, since Gemini CLI reads only the first.
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: connection.tools }));
  server.fallbackRequestHandler = ({ method, params }) =>
    connection.request({ method, params }, bridging.signal).catch((error) => {
      if (error instanceof InfrastructureError) bridging.halt(error);
      throw error;
    });
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  response.once("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}
