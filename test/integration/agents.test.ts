import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { adapterOf } from "../../src/agents/agents.js";
import { isRecord, parseJson } from "../../src/system/json.js";
import { DIALECTS, type Dialect, PRIVATE, runAgent } from "../support/agents.js";
import { calling, hang, overloaded, startModel } from "../support/model.js";
import { REPO_ROOT } from "../support/paths.js";
import { CHAT, coding, testServer } from "../support/project.js";

const PROVIDER_KEY = "dummy-provider-key-1234567890";
const SERVER_KEY = "dummy-server-key-1234567890";
const INSTRUCTIONS = 'Write "tersely", naïvely.\n\n- Prefer @types/node to {env:HOME}. <!-- A \\ comment -->';
const SKILL = {
  "review/SKILL.md":
    "---\nname: review\ndescription: Reviews a change for mistakes.\n---\nRead each line twice.\n",
};
const everything = {
  command: process.execPath,
  args: [join(REPO_ROOT, "node_modules/@modelcontextprotocol/server-everything/dist/index.js")],
  env: { SERVER_KEY },
};

const dialectOf = (name: string) => DIALECTS.find(({ agent }) => agent === name) as Dialect;

describe.each(DIALECTS)("$agent", (dialect) => {
  const { agent, memory, shell, create, skill, mcp } = dialect;

  test("is replayed from its recording, with its real tools and no model", async () => {
    const { model, project, replay } = await runAgent(
      dialect,
      calling([mcp("own", "count"), {}], shell("echo $$ $(date +%N)"), create("b.txt", "two")),
      { arms: { all: { mcp: { own: testServer("plain") } } }, tasks: [coding([{ run: "grep two b.txt" }])] },
    );
    model.close();
    const { stdout, stderr } = await replay();
    expect(project.trials("again"), stderr).toMatchObject([
      { outcome: "pass", replayed: true, tools: { calls: 3 } },
    ]);
    expect(stdout).toMatch(/the result of call 2 .*: was .*, and is /);
    expect(stdout).not.toMatch(/no whole reply|unused/);
  });

  test("shares every reply between arms that it cannot tell apart, and with a later run", async () => {
    const arm = { mcp: { own: testServer("plain") }, skills: ["review"] };
    const { model, project, cli } = await runAgent(
      dialect,
      calling([mcp("own", "count"), {}], skill("review"), shell("pwd"), create("b.txt", "two")),
      { arms: { baseline: arm, twin: arm }, tasks: [coding([{ run: "grep two b.txt" }])] },
      SKILL,
    );
    expect(project.report().cells).toMatchObject([{ passed: 1 }, { passed: 1 }]);
    expect(project.report().comparisons[0]?.parted).toMatchObject({ count: 0 });
    model.close();
    const { stderr } = await cli("run", "--recorded", "out", "--out", "again");
    expect(project.report("again").recorded, stderr).toBe(true);
  });

  test("edits with all that its arm declares, and with nothing of the operator's", async () => {
    const { trial, model, fileOf, sent } = await runAgent(
      dialect,
      calling(
        skill("review"),
        [mcp("every", "get-sum"), { a: 40, b: 2 }],
        [mcp("my_own", "count"), { fail: true }],
        shell("env"),
        create("b.txt", "two"),
      ),
      {
        arms: {
          all: {
            mcp: { every: everything, "my.own": testServer("plain"), quiet: testServer("toolless") },
            skills: ["review"],
            instructions: "instructions.md",
            settings: { temperature: 0.25 },
          },
        },
        model: { "api-key-env": "PROVIDER_KEY" },
        tasks: [coding([{ file: { path: "b.txt", includes: ["two"] } }, { tools: { called: ["get-sum"] } }])],
      },
      {
        ...SKILL,
        "instructions.md": INSTRUCTIONS,
        [`fixture/${memory}`]: "The fixture has rules of its own.",
        "fixture/opencode.json": "{}\n",
        "fixture/.opencode/notes.md": "",
      },
      { PROVIDER_KEY },
    );
    expect(trial.reason).toBeNull();
    expect(trial).toMatchObject({
      outcome: "pass",
      usage: { ...model.billed, requests: 6 },
      tools: { calls: 5, errors: 1 },
      diff: { files: 1, lines: 1 },
      exposure: { offered: true },
    });
    const used = trial.exposure.parts.filter((part) => part.used).map((part) => part.name);
    expect(used).toEqual(["every", "my.own", "review"]);
    expect(JSON.parse(fileOf("trajectory.json")).answer).toBe("done");
    for (const text of ["is 42", "TMPDIR=", "rules of its own", '"temperature":0.25'])
      expect(sent).toContain(text);
    for (const text of [PRIVATE, PROVIDER_KEY, SERVER_KEY]) expect(sent).not.toContain(text);

    const events = fileOf("agent.log").split("\n").map(parseJson).filter(isRecord);
    const own = adapterOf(agent)?.read(events).own;
    expect(own?.usage).toMatchObject(model.billed);
    expect(own?.toolCalls).toHaveLength(5);
  });

  test("chats with no tools of its own, and with the arm's however they are named", async () => {
    const { trials, model, sent } = await runAgent(
      dialect,
      () => "done",
      {
        arms: { baseline: null, equipped: { mcp: { s: testServer("long") }, skills: ["review"] } },
        tasks: [{ ...CHAT, system: "You answer in one word." }],
      },
      SKILL,
    );
    expect(trials.map(({ outcome, reason }) => reason ?? outcome)).toEqual(["pass", "pass"]);
    expect(model.requests).toHaveLength(2);
    expect(sent.match(/You answer in one word/g)).toHaveLength(2);
    expect(sent).not.toContain(PRIVATE);
    const [bare] = model.requests.map(({ tools }) => tools).sort((a, b) => a.length - b.length);
    expect(bare).toEqual([]);
  });

  test("is graded when a server dies under it", async () => {
    const { trials } = await runAgent(dialect, calling([mcp("s", "count"), { crash: true }]), {
      arms: { a: { mcp: { s: testServer("plain") } } },
      retries: 0,
    });
    expect(trials).toMatchObject([{ outcome: "pass", crashed: ["s"] }]);
  });

  test("errs on a 500, without retries of its own", async () => {
    const { trial, fileOf } = await runAgent(dialect, () => overloaded, { retries: 0 });
    expect(trial).toMatchObject({ outcome: "error", reason: expect.stringContaining("answered 500") });
    expect(fileOf("traffic.jsonl").trim().split("\n")).toHaveLength(1);
    expect(trial.wallMs).toBeLessThan(30_000);
  });

  test("is graded, and not retried, when the server reports a malformed call as a 500", async () => {
    const body = { error: { message: "error parsing tool call: raw='{]'" } };
    const { trials } = await runAgent(
      dialect,
      () => ({ status: 500, body, headers: { "retry-after": "0" } }),
      {
        limits: { turns: 2 },
        tasks: [coding(CHAT.gates)],
      },
    );
    expect(trials).toMatchObject([{ outcome: "fail" }]);
    expect(trials[0]?.replies.malformed).toBe(trials[0]?.usage.requests);
  });

  test("fails when its time is up", async () => {
    const { trial } = await runAgent(dialect, () => hang, { timeout: "5s" });
    expect(trial).toMatchObject({ outcome: "fail", reason: "The agent ran out of time after 5s." });
  });
});

test("a server that dies without being called has crashed too", async () => {
  const brief = { command: "timeout", args: ["2", ...Object.values(testServer("plain")).flat()] };
  const slowly = () => sleep(2000, "done");
  const { trials } = await runAgent(dialectOf("codex"), slowly, {
    arms: { a: { mcp: { brief } } },
    retries: 0,
  });
  expect(trials).toMatchObject([{ outcome: "pass", crashed: ["brief"] }]);
});

test.each(["gpt-5.5", "gpt-6.2-sol"])("codex does not hide a server's tools from %s", async (id) => {
  const codex = dialectOf("codex");
  const arms = { a: { mcp: { s: testServer("plain") } } };
  const { trial } = await runAgent(codex, calling([codex.mcp("s", "count"), {}]), {
    arms,
    model: { model: id },
  });
  expect(trial).toMatchObject({
    outcome: "pass",
    tools: { errors: 0 },
    exposure: { offered: true, used: true },
  });
});

test.each([
  [undefined, 10_240],
  [65_536, 16_384],
])("with context %s, on a server that reports 40,960, a CLI keeps %i for a reply", async (context, kept) => {
  const pages = { "/v1/models": { data: [{ id: "m", owned_by: "sglang", max_model_len: 40_960 }] } };
  const { url, requests } = await startModel(() => "done", { pages });
  const { project } = await runAgent(dialectOf("claude"), () => "", { model: { "base-url": url, context } });
  expect(requests.map(({ settings }) => settings.max_tokens)).toEqual([kept]);
  expect(project.read("out/run.json")).not.toContain("40960");
});

test("an agent that keeps the prompt from the model is an error", async () => {
  const tasks = [{ ...CHAT, prompt: "/help" }];
  const { trial } = await runAgent(dialectOf("claude"), () => "done", { tasks, retries: 0 });
  expect(trial).toMatchObject({
    outcome: "error",
    reason: expect.stringContaining("without asking the model"),
  });
});

test("claude runs on a subscription, whose token only the meter holds", async () => {
  const claude = dialectOf("claude");
  const env = { CLAUDE_CODE_OAUTH_TOKEN: PROVIDER_KEY };
  const { trial, model, sent } = await runAgent(
    claude,
    calling(claude.shell("env")),
    { model: { "api-key-env": "CLAUDE_CODE_OAUTH_TOKEN" }, tasks: [coding(CHAT.gates)] },
    {},
    env,
  );
  expect(trial.outcome).toBe("pass");
  expect(model.requests[0]?.headers).toMatchObject({
    authorization: `Bearer ${PROVIDER_KEY}`,
    "anthropic-beta": expect.stringContaining("oauth"),
  });
  expect(sent).not.toContain(PROVIDER_KEY);
});
