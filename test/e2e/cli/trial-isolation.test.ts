import { once } from "node:events";
import { readdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { describe, expect, test } from "vitest";
import { calling } from "../../support/model.js";
import { CHAT, coding, runOnce, testServer } from "../../support/project.js";

async function listening() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, port: (server.address() as AddressInfo).port };
}

const onPort = (port: number, times = 1) => ({
  "fixture/serve.cjs": `for (let i = 0; i < ${times}; i++) {
    const server = require("node:net").createServer().listen(${port}, "127.0.0.1");
    setTimeout(() => server.close(), 300);
  }`,
});
const SERVING = { tasks: [coding([{ run: "node serve.cjs" }])] };

describe("a fixed port", () => {
  test("that trials share fails none of them", async () => {
    const { server, port } = await listening();
    await once(server.close(), "close");
    const { trials } = await runOnce(() => "done", { ...SERVING, repeats: 3, concurrency: 3 }, onPort(port));
    expect(trials.map(({ outcome }) => outcome)).toEqual(["pass", "pass", "pass"]);
  });

  test("fails none of them even if the test hides the message", async () => {
    const { server, port } = await listening();
    await once(server.close(), "close");
    const tasks = [coding([{ run: "node serve.cjs 2> /dev/null" }])];
    const { trials } = await runOnce(() => "done", { tasks, repeats: 3, concurrency: 3 }, onPort(port));
    expect(trials.map(({ outcome }) => outcome)).toEqual(["pass", "pass", "pass"]);
  });

  test("that another program holds is an error", async () => {
    const { server, port } = await listening();
    const { trial } = await runOnce(() => "done", { ...SERVING, retries: 0 }, onPort(port));
    server.close();
    expect(trial).toMatchObject({ outcome: "error", reason: expect.stringContaining("A port was taken") });
  });

  test("that the work itself takes twice is a failure", async () => {
    const { server, port } = await listening();
    await once(server.close(), "close");
    expect((await runOnce(() => "done", SERVING, onPort(port, 2))).trial.outcome).toBe("fail");
  });
});

describe("a server's state", () => {
  test("in its download cache reaches neither the next trial nor the user", async () => {
    const server = `
      import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
      const cache = process.env.npm_config_cache;
      mkdirSync(cache, { recursive: true });
      appendFileSync(cache + "/starts", "x");
      console.error(readFileSync(cache + "/starts", "utf8"));
      await import(${JSON.stringify(testServer("").args[0])});`;
    const arms = { only: { mcp: { s: { command: "node", args: ["server.mjs"] } } } };
    const { project, trials } = await runOnce(() => "done", { arms, repeats: 2 }, { "server.mjs": server });
    // Each trial finds the cache as the start before the first trial left it.
    expect(trials.map(({ id }) => project.read(`out/trials/${id}/server-s.log`))).toEqual(["xx\n", "xx\n"]);
    expect(readdirSync(project.home)).toEqual([]);
  });

  test("is pointed out when trials share the server", async () => {
    const arms = { only: { mcp: { s: { ...testServer("plain"), reuse: true } } } };
    const { project } = await runOnce(calling(["s__count", {}]), { arms, tasks: [CHAT] });
    expect(project.report().notes).toContainEqual(
      expect.stringContaining('shared the server "s" (reuse: true)'),
    );
  });
});
