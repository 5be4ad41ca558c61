// Measures what the meter adds to a request and the sandbox to a trial, each against the same work without it.
// Usage: npx tsx benchmarks/overhead.ts (with bubblewrap on the PATH)
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import type { Endpoint } from "../src/bench/endpoint.js";
import { Meter } from "../src/meter/meter.js";
import { median } from "./median.js";

const TARGETS_MS = { meter: 2, sandbox: 50 };
const CHUNKS = 20;
const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`;

// The model sends each chunk only once the client has the one before, so a meter that held one back would hang.
let sendNext = (): void => {};
let isLockstep = false;
const model = createServer(async (incoming, response) => {
  const asked = await text(incoming);
  if (!asked.includes('"stream"')) return void response.end(JSON.stringify({ choices: [{ message: {} }] }));
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (let chunk = 0; chunk < CHUNKS; chunk++) {
    const received =
      isLockstep &&
      new Promise<void>((resolve) => {
        sendNext = resolve;
      });
    response.write(event({ choices: [{ delta: { content: "word " } }] }));
    await received;
  }
  const usage = { prompt_tokens: 5000, completion_tokens: CHUNKS };
  response.end(event({ choices: [{ delta: {}, finish_reason: "stop" }], usage }));
});
await once(model.listen(0, "127.0.0.1"), "listening");
const baseUrl = `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`;

const agent = new Agent({ keepAlive: true, noDelay: true });
const body = JSON.stringify({
  messages: [{ role: "user", content: "word ".repeat(4000) }],
  stream: true,
  stream_options: { include_usage: true },
});

async function timeRequest(url: string, key: string): Promise<number> {
  const start = performance.now();
  const outgoing = request(`${url}/chat/completions`, {
    method: "POST",
    agent,
    headers: { authorization: `Bearer ${key}` },
  }).end(body);
  const [response] = (await once(outgoing, "response")) as [IncomingMessage];
  await once(
    response.on("data", () => sendNext()),
    "end",
  );
  return performance.now() - start;
}

function report(what: keyof typeof TARGETS_MS, unit: string, without: number[], within: number[]): void {
  const [before, after] = [median(without), median(within)];
  console.log(
    `${what}: ${before.toFixed(2)} ms ${unit} without, ${after.toFixed(2)} ms with: ${(after / before).toFixed(2)}×, +${(after - before).toFixed(2)} ms (target ${TARGETS_MS[what]} ms)`,
  );
  if (after - before > TARGETS_MS[what]) process.exitCode = 1;
}

async function measureMeter(): Promise<void> {
  const meter = await Meter.start();
  const endpoint = { name: "m", id: "m", baseUrl } as Endpoint;
  const times = { direct: [] as number[], metered: [] as number[] };
  for (let trial = 0; trial <= 100; trial++) {
    isLockstep = trial === 0;
    const limits = { timeoutMs: 60_000, turns: 10, tokens: undefined };
    await using session = meter.openSession(endpoint, {}, limits, new AbortController().signal);
    for (let turn = 0; turn < 10; turn++) {
      times.direct.push(await timeRequest(baseUrl, ""));
      times.metered.push(await timeRequest(`${session.origin}/v1`, session.token));
    }
  }
  meter.close();
  console.log(`meter: ${CHUNKS} chunks in lockstep arrived, so none was held back`);
  report("meter", "a request", times.direct, times.metered);
}

/** A trial with one command of the agent's and one gate, timed from its start to the next one's. */
async function timeTrials(folder: string, settings: object): Promise<number[]> {
  const tasks = [{ id: "t", prompt: "Go.", fixture: "fixture", gates: [{ run: "test -f made" }] }];
  const bench = {
    repeats: 20,
    agent: { command: "touch made" },
    models: { m: { "base-url": baseUrl, lock: false } },
    tasks,
    ...settings,
  };
  writeFileSync(join(folder, "liftbench.json"), JSON.stringify(bench));
  rmSync(join(folder, "out"), { recursive: true, force: true });
  await execa(process.execPath, [join(import.meta.dirname, "../dist/cli.js"), "run", "--out", "out"], {
    cwd: folder,
  });
  const lines = readFileSync(join(folder, "out/trials.jsonl"), "utf8").trim().split("\n");
  const starts = lines.map((line) => Date.parse(JSON.parse(line).startedAt));
  return starts.slice(1).map((start, index) => start - (starts[index] ?? 0));
}

async function measureSandbox(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "liftbench-overhead-"));
  mkdirSync(join(folder, "fixture"));
  const times = { bare: [] as number[], sandboxed: [] as number[], offline: [] as number[] };
  for (let round = 0; round < 3; round++) {
    times.bare.push(...(await timeTrials(folder, { sandbox: "none" })));
    times.sandboxed.push(...(await timeTrials(folder, { sandbox: "required" })));
    times.offline.push(...(await timeTrials(folder, { network: "none" })));
  }
  rmSync(folder, { recursive: true });
  report("sandbox", "a trial", times.bare, times.sandboxed);
  console.log(
    `network: none, which starts a relay for the agent: +${median(times.offline) - median(times.bare)} ms`,
  );
}

await measureMeter();
await measureSandbox();
model.close().closeAllConnections();
