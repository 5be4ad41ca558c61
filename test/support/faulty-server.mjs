// An MCP server that does what a call's `fault` names. It has no SDK, so it starts quickly and owns its stdout.
import { closeSync } from "node:fs";
import { createInterface } from "node:readline";

const line = (message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
const write = (stream, bytes) => new Promise((resolve) => stream.write(bytes, resolve));
const { stdout, stderr } = process;

async function flood(stream, piece, megabytes = Number.POSITIVE_INFINITY) {
  const megabyte = Buffer.alloc(2 ** 20, piece);
  for (let sent = 0; sent < megabytes; sent++) await write(stream, megabyte);
}

const hang = () => new Promise(() => setInterval(() => {}, 1000));
function ignoreSigterm() {
  process.on("SIGTERM", () => {});
  void hang();
}

const FAULTS = {
  "dies in mid-reply": async (id) => {
    await write(stdout, line({ id, result: { content: [] } }).slice(0, 30));
    process.kill(process.pid, "SIGKILL");
  },
  "closes its stdout": () => {
    closeSync(1);
    return hang();
  },
  hangs: hang,
  "ignores SIGTERM": ignoreSigterm,
  "spins and ignores SIGTERM": () => {
    ignoreSigterm();
    for (;;);
  },
  "prints junk": async () => {
    await write(stdout, Buffer.from([0xff, 0xfe, 0, 0x1b, 0x0d, 0x0a]));
    await write(stdout, `{"cut\nnull\n[]\n{}\n\n${line({ id: 9999, result: {} })}${line({ method: "odd" })}`);
  },
  "floods stderr": () => flood(stderr, "log line\n", 150),
  "floods stderr with no newline": () => flood(stderr, "x", 150),
  "floods stdout": () => flood(stdout, "log line\n"),
  "floods stdout with no newline": () => flood(stdout, "x"),
};

let count = 0;
const RESULTS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "faulty", version: "1" },
  }),
  "tools/list": () => ({
    tools: [{ name: "count", description: "Count.", inputSchema: { type: "object" } }],
  }),
  "tools/call": async ({ arguments: { fault } }, id) => {
    count++;
    if (fault) await FAULTS[fault](id);
    return { content: [{ type: "text", text: `count ${count}` }] };
  },
};

for await (const text of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(text);
  if (id !== undefined) stdout.write(line({ id, result: (await RESULTS[method]?.(params, id)) ?? {} }));
}
