import { describe, expect, test } from "vitest";
import { ownToolNames } from "../../../src/agents/builtin/toolbox.js";
import { calling, event, hang, USAGE } from "../../support/model.js";
import { CHAT, coding, runOnce } from "../../support/project.js";

const SKILL =
  "---\nname: review\ndescription: Use it: when asked to review.\n---\nLook at every line twice.\n";

describe("the built-in agent", () => {
  test("returns every tool result to the model, and only the last message is the answer", async () => {
    const { trial, model } = await runOnce(
      calling(
        ["write", { path: "src/b.txt", content: "alpha\r\nbeta\r\n" }],
        ["edit", { path: "src/b.txt", old: "alpha\nbeta", new: "$& gamma\nbeta" }],
        ["grep", { pattern: "gam+a" }],
        ["glob", { pattern: "**/*.txt" }],
        ["bash", { command: "cat a.txt; exit 3" }],
        ["read", { path: "src/b.txt", offset: null }],
      ),
      { tasks: [coding([{ answer: { includes: ["gamma"] } }])] },
    );
    expect(model.requests[0]?.tools).toEqual(
      ownToolNames({ fixture: "fixture" }, { skills: [], servers: [] }),
    );
    expect(model.requests.at(-1)?.results).toEqual([
      "Wrote src/b.txt.",
      "Replaced 1 occurrence.",
      "src/b.txt:1: $& gamma",
      "a.txt\nsrc/b.txt",
      "one\n\n[exit code 3]",
      "$& gamma\r\nbeta\r\n",
    ]);
    expect(trial).toMatchObject({
      outcome: "fail",
      reason: 'answer: lacks "gamma"',
      usage: { input: 700, output: 70, requests: 7, cachedInput: null },
      tools: { calls: 6, errors: 0, byName: { write: 1, bash: 1 } },
    });
  });

  test("runs parallel calls in order, and sends malformed and made-up ones back as errors", async () => {
    const { trial, model } = await runOnce(
      ({ turn }) =>
        turn > 0
          ? "done"
          : {
              calls: [
                ["write", { path: "b.txt", content: "two" }],
                ["read", { path: "b.txt" }],
                ["read", '{"path": "b.'],
                ["teleport", {}],
                ["read", { file: "b.txt" }],
                ["read", { path: "../arm.json" }],
                ["bash", { command: "ln -s .. up" }],
                ["write", { path: "up/escape", content: "" }],
                ["grep", { pattern: "(" }],
              ],
            },
      { tasks: [coding([{ answer: { includes: ["done"] } }])] },
    );
    const { results, body } = model.requests[1] ?? expect.fail();
    expect(results.slice(1)).toEqual([
      "two",
      expect.stringMatching(/^Error: The arguments are not a valid JSON object/),
      expect.stringMatching(/^Error: There is no tool "teleport". The tools are read, /),
      expect.stringMatching(/^Error: Wrong arguments. "path"/),
      "Error: ../arm.json is outside the workspace.",
      "(no output)",
      "Error: up/escape is outside the workspace.",
      expect.stringMatching(/^Error: Invalid regular expression/),
    ]);
    expect(body.messages[2]?.tool_calls?.[2]?.function.arguments).toBe("{}");
    expect(trial).toMatchObject({ outcome: "pass", tools: { calls: 9, errors: 6 } });
  });

  test("gives each arm its own instructions, skills and settings, and the baseline none", async () => {
    const { trials, model } = await runOnce(
      ({ turn, tools }) =>
        turn === 0 && tools.includes("skill") ? { calls: [["skill", { name: "review" }]] } : "done",
      {
        arms: {
          baseline: null,
          terse: { instructions: "terse.md" },
          review: { skills: ["skills/review"] },
          cold: { extends: "terse", settings: { temperature: 0, top_p: 0.5, extra: { My_Field: 1 } } },
        },
        tasks: [{ ...CHAT, system: "You are brief." }],
      },
      { "terse.md": "Use few words.", "skills/review/SKILL.md": SKILL },
    );
    const firsts = model.requests.filter((request) => request.turn === 0);
    const of = (arm: string) => firsts[trials.findIndex((trial) => trial.arm === arm)] ?? expect.fail();
    expect(of("baseline")).toMatchObject({ system: "You are brief.", tools: [] });
    expect(of("terse").system).toBe("You are brief.\n\nUse few words.");
    expect(of("terse").body).not.toHaveProperty("temperature");
    expect(of("cold").body).toMatchObject({ temperature: 0, top_p: 0.5, My_Field: 1 });
    expect(of("review").system).toContain("- review: Use it: when asked to review.");
    expect(of("review").system).not.toContain("every line");
    expect(model.requests.flatMap((request) => request.results)).toEqual([
      expect.stringMatching(/^Look at every line/),
    ]);
    expect(
      Object.fromEntries(trials.map((t) => [t.arm, [t.outcome, t.exposure.offered, t.exposure.used]])),
    ).toEqual({
      baseline: ["pass", null, null],
      terse: ["pass", true, null],
      review: ["pass", true, true],
      cold: ["pass", true, null],
    });
  });

  test.each([
    [{ limits: { turns: 3 } }, "limit of 3 turns", 3],
    [{ limits: { tokens: 200 } }, "limit of 200 tokens", 2],
  ])("fails at %j, once, and keeps the usage", async (limits, reason, requests) => {
    const { trials } = await runOnce(() => ({ calls: [["nothing", {}]] }), limits);
    expect(trials).toMatchObject([
      {
        outcome: "fail",
        reason: expect.stringContaining(reason),
        usage: { requests, input: requests * 100 },
      },
    ]);
  });

  test("a timeout is a failure that keeps the usage it had, and has unknown usage if it had none", async () => {
    const { trials } = await runOnce(
      ({ turn, prompt }) => (turn === 0 && prompt === "a" ? { calls: [["x", {}]] } : hang),
      {
        timeout: "2s",
        concurrency: 2,
        tasks: ["a", "b"].map((id) => ({ ...CHAT, id, prompt: id })),
      },
    );
    expect(trials.toSorted((x, y) => x.task.localeCompare(y.task))).toMatchObject([
      {
        outcome: "fail",
        reason: "The agent ran out of time after 2s.",
        usage: { input: 100, partial: true },
      },
      { outcome: "fail", usage: { input: null, output: null } },
    ]);
  });

  test("does not grade the model's thinking", async () => {
    const { trial } = await runOnce(() => "<think>Should I say done?</think>No.");
    expect(trial.outcome).toBe("fail");
  });

  test("takes a reply in one piece from a server that will not stream", async () => {
    const whole = { choices: [{ message: { content: "done" }, finish_reason: "stop" }], usage: USAGE };
    const { trial } = await runOnce(() => ({ status: 200, body: whole }));
    expect(trial).toMatchObject({ outcome: "pass", usage: { input: 100 } });
  });

  test("an overflow reported inside the stream fails the task once it is under way", async () => {
    const error = { error: { code: 400, message: "This model's maximum context length is 8 tokens" } };
    const { trials } = await runOnce(({ turn }) =>
      turn === 0
        ? { calls: [["x", {}]] }
        : (response) => response.writeHead(200, { "content-type": "text/event-stream" }).end(event(error)),
    );
    expect(trials).toMatchObject([
      { outcome: "fail", reason: expect.stringContaining("context overflowed") },
    ]);
  });
});
