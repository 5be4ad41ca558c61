import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";
import { afterEachFile } from "./cleanup.js";

const running: (() => void)[] = [];
afterEachFile(() => {
  for (const close of running.splice(0)) close();
});

/** A real MCP server over Streamable HTTP, with one tool. */
export async function startWeatherServer() {
  const asked: string[] = [];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const mcp = new McpServer({ name: "weather", version: "1" });
    const tool = { description: "The weather in a city.", inputSchema: { city: z.string() } };
    mcp.registerTool("forecast", tool, ({ city }) => {
      asked.push(city);
      return { content: [{ type: "text", text: `Sunny in ${city}` }] };
    });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await mcp.connect(transport);
    await transport.handleRequest(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  running.push(() => server.close().closeAllConnections());
  return { uri: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`, asked };
}

export const RUBRIC =
  'Is the weather given? Reply as JSON: {"result": "PASS or FAIL", "reason": "", "score": 1-5}';

/** A scenario as the MCP Evaluation Harness has it. */
export const scenario = (name: string, more: object = {}) => ({
  name,
  llm_agent: "local",
  llm_judge: "local-judge",
  prompt: "What is the weather in Oslo?",
  llm_judge_rubric: RUBRIC,
  ...more,
});

export const LLMS = [
  { name: "local", provider: "ollama", model: "agent", role: "agent", auth: { api_key_env: "not needed" } },
  { name: "local-judge", provider: "ollama", model: "judge", role: "judge" },
  { name: "gem", provider: "gemini", model: "agent", role: "agent", auth: { api_key_env: "MY_KEY" } },
  {
    name: "gem-judge",
    provider: "gemini",
    model: "judge",
    role: "judge",
    auth: { api_key_env: "JUDGE_KEY" },
  },
];
