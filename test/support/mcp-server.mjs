// A real MCP server with the habits that published servers lack. The first argument picks one.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const [mode, path] = process.argv.slice(2);
const isFirstStart = !path || !existsSync(path);
const NAMES = {
  reader: ["read"],
  paged: ["first", "second", "third"],
  odd: ["docs.search/v2", "docs_search_v2", "x".repeat(100)],
  fickle: isFirstStart ? ["count"] : [],
  long: ["docs.search/v2", "fetch", ...["one", "two"].map((word) => `${word}_${"very_".repeat(20)}long`)],
};
const names = NAMES[mode] ?? ["count"];

if (mode === "fickle") writeFileSync(path, "");
if (mode === "indexer") {
  mkdirSync(`${path}/.index`);
  writeFileSync(`${path}/.index/db`, "index");
}
if (mode === "parent") {
  const helper = spawn("sleep", ["600"], { stdio: "ignore" });
  appendFileSync(path, `${process.pid}\n${helper.pid}\n`);
}
console.log("a line that is no message");

const capabilities = mode === "toolless" ? {} : { tools: {} };
const server = new Server(
  { name: "test", version: "1" },
  { capabilities, instructions: "Count twice a day." },
);
let count = 0;
if (mode !== "toolless") {
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    const page = Number(params?.cursor ?? 0);
    const tools = names.slice(page, page + 1).map((name) => ({
      name,
      description: mode === "reader" ? "Read a file" : `The tool ${name}.`,
      inputSchema: { type: "object" },
    }));
    return { tools, ...(page + 1 < names.length && { nextCursor: String(page + 1) }) };
  });
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    if (params.arguments.crash) {
      console.error("out of cheese");
      process.exit(1);
    }
    if (params.arguments.remember) writeFileSync("cache/seen", "");
    if (params.arguments.refuse) throw new Error("refused by protocol");
    const text = params.arguments.env ? JSON.stringify(process.env) : `${params.name} ${++count}`;
    return { content: [{ type: "text", text }], isError: params.arguments.fail === true };
  });
}
await server.connect(new StdioServerTransport());
