// A real MCP server that stands for a documentation service. Its first argument is JSON: each tool's reply, by name.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const replies = JSON.parse(process.argv[2]);
const server = new Server({ name: "docs", version: "1" }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: Object.keys(replies).map((name) => ({
    name,
    inputSchema: { type: "object", required: name === "search" ? ["query"] : [] },
  })),
}));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
  content: [{ type: "text", text: `${replies[params.name]}\n${JSON.stringify(params.arguments)}` }],
}));
await server.connect(new StdioServerTransport());
