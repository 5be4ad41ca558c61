import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { describe, expect, test } from "vitest";
import { startTimeOf } from "../../../src/process/process-table.js";
import { type Call, calling } from "../../support/model.js";
import { REPO_ROOT } from "../../support/paths.js";
import { CHAT, coding, runOnce, testServer } from "../../support/project.js";

const published = (name: string, ...args: string[]) => ({
  command: "node",
  args: [join(REPO_ROOT, "node_modules/@modelcontextprotocol", name, "dist/index.js"), ...args],
});
const armWith = (server: object, more = {}) => ({ arms: { only: { mcp: { s: server }, ...more } } });

/** A real MCP server over Streamable HTTP, or over SSE alone, that wants a key. */
async function startHttpServer(transport: "http" | "sse") {
  let sse: SSEServerTransport | undefined;
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== "Bearer docs-key-123")
      return response.writeHead(401).end("who are you?");
    if (request.url?.startsWith("/messages")) return sse?.handlePostMessage(request, response);
    if ((request.method === "GET") !== (transport === "sse")) return response.writeHead(405).end();
    const mcp = new McpServer({ name: "remote", version: "1" });
    mcp.registerTool("hello", {}, () => ({ content: [{ type: "text", text: `over ${transport}` }] }));
    if (transport === "sse") {
      sse = new SSEServerTransport("/messages", response);
      return mcp.connect(sse);
    }
    const http = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await mcp.connect(http);
    await http.handleRequest(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    close: () => server.close().closeAllConnections(),
  };
}

describe("MCP", () => {
  test("server-everything: instructions, text, images, links, structured content and errors", async () => {
    const { trial, model } = await runOnce(
      calling(
        ["s__get-sum", { a: 2, b: 3 }],
        ["s__get-tiny-image", {}],
        ["s__get-resource-links", { count: 1 }],
        ["s__get-structured-content", { location: "Chicago" }],
        ["s__get-sum", { a: "two" }],
      ),
      {
        ...armWith(published("server-everything")),
        tasks: [{ ...CHAT, gates: [{ tools: { called: ["get-sum", "s"] } }] }],
      },
    );
    const { results, system } = model.requests.at(-1) ?? expect.fail();
    expect(system).toMatch(/About the tools of s:\n.*Everything/);
    expect(results).toEqual([
      "The sum of 2 and 3 is 5.",
      expect.stringMatching(/\[image: image\/png, \d+ bytes\]/),
      expect.stringContaining("[link: "),
      expect.stringContaining('"temperature"'),
      expect.stringMatching(/^Error: /),
    ]);
    expect(trial).toMatchObject({
      outcome: "pass",
      tools: { errors: 1 },
      exposure: { offered: true, used: true },
    });
  });

  test("server-filesystem: its edits count, and an index under `ignore` does not", async () => {
    const mcp = {
      fs: published("server-filesystem", "${WORKSPACE}"),
      indexer: testServer("indexer", "${WORKSPACE}"),
    };
    const { trial } = await runOnce(calling(["fs__write_file", { path: "a.txt", content: "two\n" }]), {
      arms: { only: { mcp, ignore: [".index/"] } },
      tasks: [coding([{ run: "grep two a.txt && test ! -e .index" }])],
    });
    expect(trial).toMatchObject({ outcome: "pass", diff: { files: 1, lines: 2 } });
  });

  test.each([
    ["http", undefined],
    ["sse", "sse"],
    ["sse", undefined],
  ] as const)("a server over %s, with type %s and a header", async (transport, type) => {
    const remote = await startHttpServer(transport);
    const entry = { type, url: remote.url, headers: { Authorization: "Bearer ${DOCS}" } };
    const file = { ".mcp.json": JSON.stringify({ mcpServers: { s: entry } }), ".env": "DOCS=docs-key-123" };
    const { model } = await runOnce(
      calling(["s__hello", {}]),
      { arms: { only: { mcp: ".mcp.json" } } },
      file,
    );
    remote.close();
    expect(model.requests.at(-1)?.results).toEqual([`over ${transport}`]);
  });

  test("a wrong key for a server ends the run before any trial", async () => {
    const remote = await startHttpServer("http");
    const { exitCode, stderr, trials } = await runOnce(() => "", armWith({ url: remote.url }));
    remote.close();
    expect(exitCode).toBe(3);
    expect(trials).toEqual([]);
    expect(stderr).toMatch(/"s" did not start: HTTP 401.*who are you/);
  });

  test("lists every page of tools, under names that providers accept", async () => {
    const { model, trial } = await runOnce(
      ({ turn, tools }) => (turn === 0 ? { calls: tools.map((name) => [name, {}]) } : "done"),
      { arms: { only: { mcp: { paged: testServer("paged"), "2 odd": testServer("odd") } } } },
    );
    const { tools, results } = model.requests[1] ?? expect.fail();
    expect(new Set(tools.filter((name) => /^[A-Za-z_][\w-]{0,63}$/.test(name))).size).toBe(6);
    expect(results).toEqual([
      "first 1",
      "second 2",
      "third 3",
      "docs.search/v2 1",
      "docs_search_v2 2",
      `${"x".repeat(100)} 3`,
    ]);
    expect(trial.outcome).toBe("pass");
  });

  test.each([
    [false, ["count 1", "count 1"]],
    [true, ["count 1", "count 2"]],
  ])("with reuse: %s, two trials count %j", async (reuse, counts) => {
    const { model } = await runOnce(calling(["s__count", {}]), {
      repeats: 2,
      ...armWith({ ...testServer("plain"), reuse }),
    });
    expect(model.requests.flatMap((request) => request.results)).toEqual(counts);
  });

  test("an ignored server counts as offered and unused; one without tools is proven by its handshake", async () => {
    const arms = {
      ignored: { mcp: { s: testServer("plain") } },
      toolless: { mcp: { t: testServer("toolless") } },
    };
    const { trials } = await runOnce(() => "done", { arms });
    expect(
      Object.fromEntries(trials.map((t) => [t.arm, [t.outcome, t.exposure.offered, t.exposure.used]])),
    ).toEqual({
      ignored: ["pass", true, false],
      toolless: ["pass", true, null],
    });
  });

  test("a task without a fixture gives a server an empty workspace, and its `read` is not the agent's", async () => {
    const arms = { baseline: null, docs: { mcp: { s: testServer("reader", "${WORKSPACE}") } } };
    const { trials } = await runOnce(calling(["read", { path: "a.txt" }]), {
      arms,
      tasks: [CHAT, coding([{ run: "true" }])],
    });
    expect(trials.map(({ outcome, exposure }) => [outcome, exposure.used === true])).toEqual(
      Array(4).fill(["pass", false]),
    );
  });

  test("a server that has lost its tools makes the trial invalid", async () => {
    const { trial } = await runOnce(() => "done", armWith(testServer("fickle", "started")));
    expect(trial).toMatchObject({ outcome: "invalid", exposure: { offered: false } });
  });

  test("refusals and crashes go back to the model, and a reused server starts again for the next trial", async () => {
    let crashes = 1;
    const calls = (): Call[] => [
      ["s__count", { fail: true }],
      ["s__count", { refuse: true }],
      ["s__count", { crash: crashes-- > 0 }],
    ];
    const { trials, model, project } = await runOnce(({ turn }) => (turn > 0 ? "done" : { calls: calls() }), {
      repeats: 2,
      ...armWith({ ...testServer("plain"), reuse: true }),
    });
    expect(trials).toMatchObject([
      { outcome: "pass", attempt: 1, crashed: ["s"] },
      { outcome: "pass", attempt: 1, crashed: [] },
    ]);
    expect(model.requests[1]?.results.at(-1)).toContain('"s" has crashed');
    expect(model.requests.at(-1)?.results).toEqual([
      "Error: count 1",
      expect.stringMatching(/^Error: .*refused/),
      "count 2",
    ]);
    expect(project.read(`out/trials/${trials[0]?.id}/server-s.log`)).toContain("out of cheese");
    expect(project.report().cells).toMatchObject([{ crashed: 1, retried: 0 }]);
  });

  test("leaves no child of a server behind", async () => {
    const { project } = await runOnce(() => "done", armWith(testServer("parent", "pids")));
    const pids = project.read("pids").trim().split("\n").map(Number);
    expect(pids.map(startTimeOf)).toEqual([undefined, undefined, undefined, undefined]);
  });

  test.each([
    [
      { command: "node", args: ["-e", "console.error('no config found'); process.exit(1)"] },
      /it exited\n.*stderr:\nno config found/,
    ],
    [{ command: "no-such-server" }, /"no-such-server" was not found/],
    [{ command: "sleep", args: [600], "startup-timeout": "1s" }, /no answer in 1s/],
  ])("%j ends the run before any trial, with the cause", async (server, cause) => {
    const { exitCode, stderr, trials } = await runOnce(() => "", armWith(server));
    expect(exitCode).toBe(3);
    expect(trials).toEqual([]);
    expect(stderr).toMatch(cause);
  });
});

test("a tool that another client's file turns off is not offered", async () => {
  const file = JSON.stringify({ mcpServers: { s: { ...testServer("paged"), disabledTools: ["second"] } } });
  const { trial, model } = await runOnce(
    () => "done",
    { arms: { a: { mcp: "c.json" } } },
    { "c.json": file },
  );
  expect(model.requests[0]?.tools).toEqual(["s__first", "s__third"]);
  expect(trial.outcome).toBe("pass");
});
