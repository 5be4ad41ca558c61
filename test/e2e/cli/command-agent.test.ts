import { describe, expect, test } from "vitest";
import { startTimeOf } from "../../../src/process/process-table.js";
import { event, USAGE } from "../../support/model.js";
import { CHAT, coding, runOnce, testServer } from "../../support/project.js";

const PRELUDE = `
import fs from "node:fs";
const { OPENAI_BASE_URL, OPENAI_API_KEY, OPENAI_MODEL, LIFTBENCH_ARM } = process.env;
const arm = JSON.parse(fs.readFileSync(LIFTBENCH_ARM, "utf8"));
const user = { role: "user", content: fs.readFileSync(0, "utf8") };
const post = (body, key = OPENAI_API_KEY) => fetch(OPENAI_BASE_URL + "/chat/completions", {
  method: "POST", headers: { authorization: "Bearer " + key },
  body: JSON.stringify({ model: OPENAI_MODEL, messages: [user], ...body }),
});
const ask = async (body) => (await (await post(body)).json()).choices[0].message.content;
const tool = (name, description) => ({ type: "function", function: { name, description } });
`;
const agent = { command: "node agent.mjs" };
const script = (body: string) => ({ "agent.mjs": PRELUDE + body });
const byArm = <T extends { arm: string }>(trials: T[]) => Object.fromEntries(trials.map((t) => [t.arm, t]));

describe("a command agent", () => {
  test("has all of its requests counted once, side requests included, cached tokens inside the input", async () => {
    const usage = { ...USAGE, total_tokens: 115, prompt_tokens_details: { cached_tokens: 60 }, cost: 0.25 };
    const { trial, model } = await runOnce(
      () => ({ text: "done", usage }),
      {
        agent,
        arms: { only: { settings: { temperature: 0.2 } } },
        tasks: [coding([{ file: { path: "b", includes: ["Do the work."] } }])],
      },
      script(`
        await ask({ model: "a-small-one-for-titles", temperature: 1 });
        fs.writeFileSync("b", user.content);
        console.log(await ask());`),
    );
    expect(model.requests.map(({ body }) => [body.model, body.temperature])).toEqual([
      ["m", 0.2],
      ["m", 0.2],
    ]);
    expect(trial).toMatchObject({
      outcome: "pass",
      usage: { input: 200, cachedInput: 120, output: 30, requests: 2 },
      costUsd: 0.5,
      tools: { errors: null },
    });
  });

  test("gets a stream as it comes, without the usage event that only the meter asked for", async () => {
    const { trial, project } = await runOnce(
      ({ prompt }) => {
        if (prompt === "got it") release();
        if (prompt === "got it") return "ok";
        return (response) => {
          response.writeHead(200, { "content-type": "text/event-stream" });
          response.write(event({ choices: [{ delta: { content: "do" } }] }));
          const last = event({ choices: [{ delta: { content: "ne" }, finish_reason: "stop" }] });
          release = () => response.end(`${last}${event({ choices: [], usage: USAGE })}data: [DONE]\n\n`);
        };
      },
      { agent, timeout: "20s" },
      script(`
        let seen = "";
        for await (const bytes of (await post({ stream: true })).body) {
          if (!seen) await ask({ messages: [{ role: "user", content: "got it" }] });
          seen += Buffer.from(bytes);
        }
        console.error(seen);
        console.log((await post({}, "another key")).status === 401 ? "done" : "let in");`),
    );
    expect(trial).toMatchObject({ outcome: "pass", usage: { input: 200 } });
    expect(project.read(`out/trials/${trial.id}/agent.log`)).toMatch(/"ne".*\n\ndata: \[DONE\]/);
  });
  let release = () => {};

  test("is invalid if it ignores its arm, and so is a baseline that got another arm's change", async () => {
    const { trials } = await runOnce(
      () => "done",
      {
        agent,
        arms: {
          baseline: null,
          terse: { instructions: "Use few words." },
          docs: { mcp: { s: testServer("plain") } },
        },
      },
      script(
        `console.log(await ask({ messages: [{ role: "system", content: "Use few\\nwords." }, user] }));`,
      ),
    );
    const { baseline, terse, docs } = byArm(trials);
    expect(terse).toMatchObject({ outcome: "pass", exposure: { offered: true } });
    expect(baseline).toMatchObject({
      outcome: "invalid",
      reason: expect.stringContaining("only another arm"),
    });
    expect(docs).toMatchObject({ outcome: "invalid", exposure: { offered: false } });
    expect(docs?.reason).toContain('lacked the tools of the server "s"');
  });

  test("is invalid if a server's tools came only after the first turn; its own names for them are fine", async () => {
    const { trials } = await runOnce(
      () => ({ text: "done", calls: [["mcp__s__count", {}]] }),
      {
        agent,
        arms: { prompt: { mcp: { s: testServer("plain") } }, late: { mcp: { s: testServer("late") } } },
      },
      script(`
        const tools = [tool("mcp__s__count", "")];
        await ask({ tools: arm.mcpServers.s.args.includes("late") ? [] : tools });
        console.log(await ask({ tools, messages: [user, { role: "assistant", content: "" }, user] }));`),
    );
    expect(byArm(trials)).toMatchObject({
      prompt: { outcome: "pass", exposure: { offered: true, used: true } },
      late: { outcome: "invalid" },
    });
  });

  test("that never uses the meter counts, with unknown usage and unverified exposure", async () => {
    const { trial } = await runOnce(() => "", {
      agent: { command: "echo done" },
      arms: { a: { instructions: "Be brief." } },
    });
    expect(trial).toMatchObject({
      outcome: "pass",
      usage: { input: null, requests: 0 },
      exposure: { offered: null },
    });
  });

  test("that has answered but never exits is graded, and its children and daemons die first", async () => {
    const { trial, project } = await runOnce(
      () => "done",
      { agent, timeout: "30s", tasks: [CHAT] },
      script(`
        const { spawn } = await import("node:child_process");
        console.error(process.pid, ...[false, true].map((detached) => spawn("sleep", ["600"], { detached }).pid));
        console.log(await ask());`),
    );
    const pids = project.read(`out/trials/${trial.id}/agent.log`).trim().split(" ").map(Number);
    expect(trial.outcome).toBe("pass");
    expect(pids.map(startTimeOf)).toEqual([undefined, undefined, undefined]);
  });

  test("that hangs is killed, and fails", async () => {
    const { trial, project } = await runOnce(() => "", {
      agent: { command: "trap '' TERM; sleep 600 & echo $! >&2; wait" },
      timeout: "1s",
    });
    expect(trial).toMatchObject({ outcome: "fail", reason: "The agent ran out of time after 1s." });
    expect(startTimeOf(Number(project.read(`out/trials/${trial.id}/agent.log`)))).toBeUndefined();
  });

  test("that is not installed ends the run at once, and fails no task", async () => {
    const { exitCode, stderr, trials } = await runOnce(() => "", {
      agent: { command: "no-such-agent --go" },
      repeats: 9,
    });
    expect(exitCode).toBe(3);
    expect(trials.map((trial) => trial.outcome)).toEqual(["error"]);
    expect(stderr).toContain('"no-such-agent" was not found');
  });
});

test.each(["Use the tools!", "@AGENTS.md", "Work."])(
  "short instructions such as %j do not make the baseline invalid",
  async (text) => {
    const agent = { command: "node agent.mjs" };
    const script = `
      const arm = JSON.parse((await import("node:fs")).readFileSync(process.env.LIFTBENCH_ARM, "utf8"));
      const content = "Do the work. Use the tools, and read AGENTS.md.\\n" + arm.instructions;
      await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
        method: "POST",
        headers: { authorization: "Bearer " + process.env.OPENAI_API_KEY },
        body: JSON.stringify({ messages: [{ role: "system", content }, { role: "user", content: "Go." }] }),
      });
      console.log("done");`;
    const arms = { baseline: null, short: { instructions: "short.md" } };
    const { trials } = await runOnce(
      () => "done",
      { agent, arms },
      { "agent.mjs": script, "short.md": text },
    );
    expect(trials.map(({ outcome }) => outcome)).toEqual(["pass", "pass"]);
  },
);
