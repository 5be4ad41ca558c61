// An MCP server over stdio with one tool, which logs its start and each call to a file.
// It uses no SDK, because its CPU counts toward every harness and would blur their differences.
import { openSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

interface Message {
  id?: number | string;
  method: string;
  params?: { protocolVersion?: string; arguments?: { key?: string } };
}

const LOOKUP = {
  name: "lookup",
  description: "Returns the value of a key.",
  inputSchema: {
    type: "object",
    properties: { key: { type: "string", description: "The key to look up." } },
    required: ["key"],
  },
};

const log = openSync(process.argv[2] ?? "", "a");
writeSync(log, "start\n");

function reply({ method, params }: Message): object {
  switch (method) {
    case "initialize": {
      const serverInfo = { name: "store", version: "1.0.0" };
      return {
        result: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
      };
    }
    case "ping":
      return { result: {} };
    case "tools/list":
      return { result: { tools: [LOOKUP] } };
    case "tools/call": {
      const key = params?.arguments?.key ?? "";
      writeSync(log, `${key}\n`);
      return { result: { content: [{ type: "text", text: `${key.replace("key", "value")}-found` }] } };
    }
    default:
      return { error: { code: -32601, message: "Method not found" } };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const message: Message = JSON.parse(line);
  if (message.id === undefined) continue;
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id: message.id, ...reply(message) })}\n`);
}
