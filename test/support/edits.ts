import type { Script } from "./model.js";
import { benchOf, CHAT } from "./project.js";

/** An MCP server whose tool `ask` returns the text of the file that it is started with, or "plain" for any other key. */
const SERVER = `
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
const results = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } }),
  "tools/list": () => ({ tools: [{ name: "ask", description: "Ask.", inputSchema: { type: "object" } }] }),
  "tools/call": ({ arguments: { key } }) => ({
    content: [{ type: "text", text: key === "edited" ? readFileSync(process.argv[2], "utf8") : "plain" }],
  }),
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method]?.(params) ?? {} }));
}
`;

export const armReading = (file: string) => ({ mcp: { s: { command: "node", args: ["server.mjs", file] } } });

export const EDIT_FILES = { "server.mjs": SERVER, "old.txt": "good", "new.txt": "good" };

/** The tasks "plain" and "edited". Only the second reaches the text in which the arms can differ. */
export const EDIT_TASKS = ["plain", "edited"].map((id) => ({ ...CHAT, id, prompt: id }));

/** Asks the tool for its task, and fails if the result says "bad". */
export const asking: Script = ({ prompt, results }) =>
  results.length === 0 ? { calls: [["s__ask", { key: prompt }]] } : results[0] === "bad" ? "no" : "done";

/** Two arms that differ only in one result of a tool, and only once new.txt is edited. */
export function editBench(script: Script = asking, bench: object = {}) {
  const arms = { baseline: armReading("old.txt"), docs: armReading("new.txt") };
  return benchOf(script, { arms, tasks: EDIT_TASKS, ...bench }, EDIT_FILES);
}
