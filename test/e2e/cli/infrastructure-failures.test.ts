import { describe, expect, test } from "vitest";
import { event, hang, overloaded, type Reply, startModel } from "../../support/model.js";
import { benchOf, CHAT, runOnce } from "../../support/project.js";

const inTurn =
  (...replies: Reply[]) =>
  () =>
    replies.shift() ?? "done";
const outcomes = (trials: { outcome: string }[]) => trials.map((trial) => trial.outcome);
const HALF_REPLY = event({ choices: [{ delta: { content: "do" } }] });
const DONE = "data: [DONE]\n\n";
const overflow = { status: 400, body: { error: { message: "request exceeds the available context size" } } };

describe("an infrastructure failure is not a failed task", () => {
  test("the model is warmed once, with no task text and nothing counted", async () => {
    const { model, trials } = await runOnce(() => "done", { repeats: 2 });
    expect(model.warmUps.map(({ body }) => body.messages)).toEqual([[{ role: "user", content: "Say OK." }]]);
    expect(trials.map((trial) => trial.usage.requests)).toEqual([1, 1]);
  });

  test("a failure is never retried, not even by a resume", async () => {
    const { project } = await benchOf(inTurn("wrong"));
    await project.run();
    await project.run();
    expect(outcomes(project.trials())).toEqual(["fail"]);
  });

  test("waiting to retry counts toward neither the timeout nor the time", async () => {
    const { trials } = await runOnce(inTurn({ status: 429, headers: { "retry-after": "4" } }), {
      timeout: "3s",
    });
    expect(trials).toMatchObject([{ outcome: "pass", usage: { requests: 1, input: 100 } }]);
  });

  test.each<[string, Reply[], RegExp]>([
    [
      "a 500 that outlasts retries",
      [overloaded, overloaded, overloaded, overloaded],
      /answered 500 \(scripted failure/,
    ],
    [
      "a reset stream",
      [
        (r) =>
          r.writeHead(200).write(event({ choices: [{ delta: { content: "done" } }] }), () => r.destroy()),
      ],
      /broke off/,
    ],
    [
      "a stream that just ends",
      [(r) => r.end(event({ choices: [{ delta: { content: "done" } }] }))],
      /broke off/,
    ],
    [
      "an error inside a 200",
      [(r) => r.end(event({ error: { message: "CUDA out of memory" } }))],
      /CUDA out of memory/,
    ],
    [
      "an event that is named error",
      [(r) => r.end(`${HALF_REPLY}event: error\ndata: {"message":"overloaded"}\n\n${DONE}`)],
      /sent an error in its stream \(overloaded/,
    ],
    ["a stream that a gateway closes early", [(r) => r.end(HALF_REPLY + DONE)], /broke off/],
    [
      "a damaged event",
      [
        (r) =>
          r.end(`${HALF_REPLY}data: {"choices":[{"del\n\n${event({ choices: [{ finish_reason: "stop" }] })}`),
      ],
      /not valid JSON/,
    ],
    ["a first request that cannot fit", [overflow], /first request does not fit/],
  ])("%s is an error, and the trial runs again", async (_, replies, reason) => {
    const { trials, project, exitCode } = await runOnce(inTurn(...replies));
    expect(trials).toMatchObject([
      { outcome: "error", attempt: 1, reason: expect.stringMatching(reason), usage: { input: null } },
      { outcome: "pass", attempt: 2 },
    ]);
    expect(project.has(`out/trials/${trials[0]?.id}/attempt-1/traffic.jsonl`)).toBe(true);
    expect(exitCode).toBe(0);
    expect(project.report().cells).toMatchObject([{ trials: 1, passed: 1, errors: 0 }]);
  });

  test("silence past idle-timeout is an error", async () => {
    const { project, model, save } = await benchOf(inTurn(hang));
    save({ models: { m: { "base-url": model.url, "idle-timeout": "1s" } } });
    await project.run();
    expect(project.trials()).toMatchObject([
      { outcome: "error", reason: expect.stringContaining("idle-timeout") },
      { outcome: "pass" },
    ]);
  });

  test("an overflow in mid-task is a failure", async () => {
    const { trials } = await runOnce(inTurn({ calls: [["x", {}]] }, overflow));
    expect(trials).toMatchObject([{ outcome: "fail", usage: { input: 100 } }]);
  });

  test("one reply without usage makes the total unknown, not smaller", async () => {
    const { trial, stdout, project } = await runOnce(
      inTurn({ calls: [["x", {}]] }, { text: "done", usage: null }),
    );
    expect(trial.usage).toMatchObject({ input: null, output: null, requests: 2 });
    expect(project.report().cells[0]?.mean.tokens).toBeNull();
    expect(stdout).toContain("unknown");
  });

  test("zero output tokens for a reply with text are unknown, and no saving", async () => {
    const { trial } = await runOnce(() => ({
      text: "done",
      usage: { prompt_tokens: 100, completion_tokens: 0 },
    }));
    expect(trial).toMatchObject({ outcome: "pass", usage: { output: null } });
  });

  test("a server that never sends a finish reason or usage is taken at its [DONE]", async () => {
    const bare = event({ choices: [{ delta: { content: "done" } }] }) + DONE;
    const whole = JSON.stringify({ choices: [{ message: { content: "OK" } }] });
    const json = { "content-type": "application/json" };
    const { url } = await startModel(
      ({ streams }) =>
        (r) =>
          streams ? r.end(bare) : r.writeHead(200, json).end(whole),
      { scriptWarmUp: true },
    );
    const { trials } = await runOnce(() => "", { repeats: 2, models: { m: { "base-url": url } } });
    expect(outcomes(trials)).toEqual(["pass", "pass"]);
  });

  test("an outage hits both arms alike, shows as losses of each, and is made up for by a resume", async () => {
    let down = true;
    let answered = 0;
    const { project } = await benchOf(() => (down && answered++ >= 4 ? overloaded : "done"), {
      repeats: 4,
      retries: 0,
      arms: { baseline: null, terse: { instructions: "Be brief." } },
    });
    await project.run();
    const half = { passed: 2, failed: 0, errors: 2 };
    expect(project.report().cells).toMatchObject([half, half]);
    down = false;
    await project.run();
    expect(project.report().cells).toMatchObject([
      { passed: 4, errors: 0 },
      { passed: 4, errors: 0 },
    ]);
  });

  test("an arm that can never work stops the run after three trials", async () => {
    const { exitCode, stderr, trials } = await runOnce(() => ({ status: 400 }), { repeats: 50, retries: 0 });
    expect(exitCode).toBe(3);
    expect(outcomes(trials)).toEqual(["error", "error", "error"]);
    expect(stderr).toMatch(/3 trials of "baseline" in a row.*scripted failure/);
  });

  test.each([0, 1])("a dead endpoint in place %i ends the run before any trial", async (place) => {
    const dead = await startModel();
    const { project, model, save } = await benchOf(() => "done");
    const urls = place === 0 ? [dead.url, model.url] : [model.url, dead.url];
    save({ models: { a: { "base-url": urls[0] }, b: { "base-url": urls[1] } } });
    dead.close();
    const { exitCode, stderr } = await project.run();
    expect(exitCode).toBe(3);
    expect(project.trials()).toEqual([]);
    expect(stderr).toMatch(/cannot be reached \(connect ECONNREFUSED.*Start its server/);
  });

  test.each([
    [401, /answered 401 \(bad key \[redacted\]\). Check the key in MY_LLM/],
    [404, /Check the address, and that the server has "m"/],
  ])("a %i ends the run before any trial, with its cure", async (status, cure) => {
    const body = { error: { message: "bad key sk-wrong-123456" } };
    const model = await startModel(() => ({ status, body }), { scriptWarmUp: true });
    const bench = { models: { m: { "base-url": model.url, "api-key-env": "MY_LLM" } }, tasks: [CHAT] };
    const { exitCode, stderr, trials } = await runOnce(() => "", bench, {}, { MY_LLM: "sk-wrong-123456" });
    expect(exitCode).toBe(3);
    expect(trials).toEqual([]);
    expect(model.warmUps).toHaveLength(1);
    expect(stderr).toMatch(cure);
  });
});

test("the report shows each arm's retries and their cause", async () => {
  let failures = 4;
  const { stdout } = await runOnce(() => (failures-- > 0 ? overloaded : "done"));
  expect(stdout).toMatch(/Retried attempts[\s\S]*answered\s+500/);
});
