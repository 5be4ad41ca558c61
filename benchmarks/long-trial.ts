// How stored bytes and memory grow when one trial has ten times the turns.
// Usage: npx tsx benchmarks/long-trial.ts (on Linux, with Python)
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { measureCli } from "./stored.js";

const MAX_GROWTH = 15;
const TURNS = 50;

/** A model that reads one file so many times, and then answers. */
function replyTo(messages: { role: string }[], turns: number): object {
  const turn = messages.filter(({ role }) => role === "assistant").length;
  const call = { id: `call_${turn}`, function: { name: "read", arguments: '{"path": "a.txt"}' } };
  const message = turn < turns ? { tool_calls: [call] } : { content: "done" };
  return { choices: [{ message }], usage: { prompt_tokens: 9000 * (turn + 1), completion_tokens: 10 } };
}

async function run(turns: number): Promise<{ stored: number; memory: number }> {
  const model = createServer(async (request, response) => {
    const { messages = [] } = request.method === "POST" ? Object(await json(request)) : {};
    response.setHeader("content-type", "application/json").end(JSON.stringify(replyTo(messages, turns)));
  });
  await once(model.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(join(tmpdir(), "liftbench-long-"));
  const bench = {
    repeats: 1,
    sandbox: "none",
    limits: { turns: turns + 1 },
    models: { m: { "base-url": `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1` } },
    tasks: [{ id: "t", prompt: "Read.", fixture: "f", gates: [{ answer: { includes: ["done"] } }] }],
  };
  mkdirSync(join(folder, "f"));
  writeFileSync(join(folder, "f/a.txt"), "A line of the file that is read.\n".repeat(500));
  writeFileSync(join(folder, "liftbench.json"), JSON.stringify(bench));
  const { megabytes } = await measureCli(folder, "run", "--out", "out");
  const stored = statSync(join(folder, "out/trials/m__baseline__t__1/traffic.jsonl")).size / 1e6;
  model.close();
  rmSync(folder, { recursive: true });
  console.log(`${turns} turns: ${stored.toFixed(1)} MB of traffic, ${megabytes.toFixed(0)} MB of memory`);
  return { stored, memory: megabytes };
}

const [short, long] = [await run(TURNS), await run(10 * TURNS)];
const [stored, memory] = [long.stored / short.stored, long.memory / short.memory];
console.log(`${stored.toFixed(1)}× the traffic, ${memory.toFixed(1)}× the memory (target ${MAX_GROWTH})`);
process.exitCode = Math.max(stored, memory) <= MAX_GROWTH ? 0 : 1;
