// The client that the official conformance suite starts, with its server's address as the last argument.
// It stands in for an agent: it only makes the calls on a Connection that the bridge and the built-in agent make.
import { Connection } from "../../src/mcp/connection.js";
import { ProcessScope } from "../../src/process/processes.js";
import { type Json, records } from "../../src/system/json.js";

const { signal } = new AbortController();
const host = { scope: new ProcessScope(), env: {}, signal, root: process.cwd() };
const connection = await Connection.open("suite", { url: process.argv.at(-1) }, host);
const tools = connection.tools.current;

const inputs: Record<string, Json> = {
  add_numbers: { a: 2, b: 3 },
  json_schema_echo: { schema: tools.find(({ name }) => name === "json_schema_2020_12_tool")?.inputSchema },
};
// A scenario that needs particular calls names them. Otherwise every tool that an agent would see is called.
const { toolCalls = tools.map(({ name }) => ({ name, arguments: inputs[name] ?? {} })) } = JSON.parse(
  process.env.MCP_CONFORMANCE_CONTEXT ?? "{}",
) as { toolCalls?: { name: string; arguments: Json }[] };

const results: Record<string, string> = {};
for (const call of toolCalls)
  results[call.name] = (await connection.call(call.name, call.arguments, signal)).text;
for (const { uri } of await connection.listResources())
  if (uri) await connection.request({ method: "resources/read", params: { uri } }, signal);
if (connection.offers("prompts")) {
  const { prompts } = await connection.request({ method: "prompts/list" }, signal);
  for (const { name } of records(prompts))
    await connection.request({ method: "prompts/get", params: { name } }, signal);
}
await connection.close();
console.log(JSON.stringify({ results, notes: [...connection.notes] }));
