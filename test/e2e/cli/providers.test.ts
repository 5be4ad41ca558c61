import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, test } from "vitest";
import { event, type Reply, type Script } from "../../support/model.js";
import { benchOf, runOnce, until } from "../../support/project.js";

describe("a provider's failure", () => {
  test.each([
    ["a stream with no choice", "", /held no reply/],
    [
      "an aborted reply",
      event({ choices: [{ delta: { content: "done" }, finish_reason: "abort" }] }),
      /abort/,
    ],
  ])("%s is an error, not an answer", async (_, events, reason) => {
    const replies: Reply[] = [(response) => response.end(`${events}data: [DONE]\n\n`)];
    const { trials } = await runOnce(() => replies.shift() ?? "done");
    expect(trials).toMatchObject([
      { outcome: "error", reason: expect.stringMatching(reason) },
      { outcome: "pass" },
    ]);
  });

  test("an empty account ends the run, with no retry", async () => {
    const body = { error: { message: "You exceeded your current quota.", code: "insufficient_quota" } };
    const { model, exitCode, stderr } = await runOnce(() => ({ status: 429, body }), { repeats: 3 });
    expect(exitCode).toBe(3);
    expect(model.requests).toHaveLength(1);
    expect(stderr).toContain("credit and quota");
  });
});

const SERVER = `import { createInterface } from "node:readline";
const tools = [{ name: "tag", inputSchema: { type: "object", properties: { ids: { type: "array" } } } }];
for await (const line of createInterface(process.stdin)) {
  const { id, params } = JSON.parse(line);
  const result = { ...params, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" }, tools };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
}`;

test.each([
  ["openai", { type: "array", items: {} }],
  ["vllm", { type: "array" }],
])("%s gets a tool's array as %j", async (provider, ids) => {
  const arms = { baseline: { mcp: { s: { command: process.execPath, args: ["server.mjs"] } } } };
  const { model, project, save } = await benchOf(() => "done", { arms }, { "server.mjs": SERVER });
  save({ models: { m: { provider, "base-url": model.url } } });
  await project.run([], { OPENAI_API_KEY: "made-up" });
  expect(model.requests[0]?.body.tools?.[0]?.function.parameters).toEqual({
    type: "object",
    properties: { ids },
  });
});

const closers: (() => void)[] = [];
afterAll(() => {
  for (const close of closers) close();
});

/** A bench whose model has a name that only its proxy knows. */
async function behindProxy(scheme: string, script: Script, onTunnel?: (socket: Socket) => void) {
  const { model, project, save } = await benchOf(script);
  const seen: IncomingMessage[] = [];
  const proxy = createServer((incoming, response) => {
    seen.push(incoming);
    const { method, headers, url = "" } = incoming;
    const target = new URL(new URL(url).pathname, model.url);
    incoming.pipe(
      request(target, { method, headers, agent: false }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
      ),
    );
  }).on("connect", (incoming: IncomingMessage, socket: Socket) => {
    seen.push(incoming);
    closers.push(() => socket.destroy());
    onTunnel?.(socket.on("error", () => {}));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  closers.push(() => proxy.close().closeAllConnections());
  save({ models: { m: { "base-url": `${scheme}://model.test/v1` } } });
  const address = `http://me:open%20sesame@127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return { project, save, seen, address };
}

describe("a proxy", () => {
  test("carries every request, however long the model takes to its first byte", async () => {
    const { project, seen, address } = await behindProxy("http", () => sleep(5500, "done"));
    await project.run([], { http_proxy: address });
    expect(project.trials()).toMatchObject([{ outcome: "pass", attempt: 1 }]);
    expect(seen.at(-1)).toMatchObject({
      url: "http://model.test/v1/chat/completions",
      headers: { "proxy-authorization": `Basic ${btoa("me:open sesame")}` },
    });
    expect(project.everything()).not.toContain("sesame");
  });

  test("is not used for loopback", async () => {
    const { project, save, seen, address } = await behindProxy("http", () => "done");
    save();
    await project.run([], { HTTP_PROXY: address });
    expect(project.trials()).toMatchObject([{ outcome: "pass" }]);
    expect(seen).toEqual([]);
  });

  test("that refuses a tunnel gets the blame, and not the key", async () => {
    const { project, seen, address } = await behindProxy(
      "https",
      () => "done",
      (socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"),
    );
    const { exitCode, stderr } = await project.run([], { HTTPS_PROXY: address });
    expect(exitCode).toBe(3);
    expect(seen[0]?.url).toBe("model.test:443");
    expect(stderr).toContain("through the proxy in HTTPS_PROXY: it answered 403");
    expect(stderr).not.toContain("sesame");
  });

  test("that never answers does not hold up a cancel", async () => {
    const { project, seen, address } = await behindProxy("https", () => "done");
    const run = project.spawnRun([], { HTTPS_PROXY: address });
    await until(() => seen.length > 0);
    run.kill("SIGINT");
    expect(await Promise.race([run.then(({ exitCode }) => exitCode), sleep(15_000)])).toBe(130);
  });
});
