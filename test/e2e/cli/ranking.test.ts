import { join } from "node:path";
import { expect, test } from "vitest";
import { type Script, startModel } from "../../support/model.js";
import { CONTEXT_SERVER, REPO_ROOT } from "../../support/paths.js";
import { benchOf, CHAT, runOnce } from "../../support/project.js";

const ORACLE = { "oracle.py": "from kettle import Kettle\nKettle(max_litres=2).heat_up()\n" };
const WHOLE = "Kettle takes max_litres, then heat_up";
const ASK = { tool: "search", arguments: { query: "{{prompt}}" } };
const boil = (gate: object) => ({ id: "boil", prompt: "Boil water.", oracle: "oracle.py", gates: [gate] });

function docsArm(replies: Record<string, string>, oneshot: object = ASK) {
  const args = [CONTEXT_SERVER, JSON.stringify(replies)];
  return { mcp: { acmedocs: { command: process.execPath, args } }, oneshot };
}

test("servers are ranked by the oracle's names with no model, and returning everything does not win", async () => {
  const arms = {
    thin: docsArm({ search: "Kettle and heat_upward" }),
    exact: docsArm({ search: WHOLE }),
    dump: docsArm({ search: WHOLE + " filler".repeat(500) }),
    second: docsArm(
      { search: "Error: no index", web: WHOLE },
      { ...ASK, error: "^Error", fallback: { tool: "web", arguments: {} } },
    ),
    offline: docsArm({ search: "Error: failure in name resolution" }, { ...ASK, error: "^Error" }),
  };
  const tasks = [boil({ context: { "max-tokens": 200 } })];
  const bench = { agent: "oneshot", models: undefined, sandbox: "auto", retries: 0, arms, tasks };
  const { trials, project, stdout, stderr } = await runOnce(() => "", bench, ORACLE);
  expect(Object.fromEntries(trials.map((trial) => [trial.arm, trial]))).toMatchObject({
    thin: { outcome: "fail", context: { missing: ["max_litres", "heat_up"], tokenizer: "o200k_base" } },
    exact: { outcome: "pass", context: { coverage: 1, fallback: false }, tools: { calls: 1 } },
    dump: { outcome: "fail", context: { coverage: 1 } },
    second: { outcome: "pass", context: { fallback: true }, tools: { calls: 2, errors: 1 } },
    offline: { outcome: "error" },
  });
  const rows = project.report().leaderboards[0]?.rows ?? [];
  expect(rows.map(({ arm }) => arm)).toEqual(["second", "exact", "thin", "dump"]);
  expect(rows.flatMap(({ beats }) => beats)).toEqual([]);
  expect(stdout + stderr).not.toMatch(/warming|sandbox/i);
});

test("a call that omits a required argument ends the run, and identical repeats are pointed out", async () => {
  const bench = { agent: "oneshot", models: undefined, tasks: [boil({ context: {} })], repeats: 2 };
  const { project, save } = await benchOf(() => "", bench, ORACLE);
  const exact = docsArm({ search: WHOLE });
  save({ arms: { typo: docsArm({ search: WHOLE }, { tool: "search", arguments: { q: "{{prompt}}" } }) } });
  expect(await project.cli(["run"])).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining("requires query"),
  });
  save({ arms: { exact, thin: docsArm({ search: "Kettle" }) } });
  expect((await project.run()).stdout).toContain("2 of 4 trials were copies");
});

test("an arm with no server answers from the model alone", async () => {
  const { trial, model } = await runOnce(
    () => WHOLE,
    { agent: "oneshot", tasks: [boil({ context: {} })] },
    ORACLE,
  );
  expect(trial).toMatchObject({ outcome: "pass", context: { coverage: 1 } });
  expect(model.requests.map(({ tools }) => tools)).toEqual([[]]);
});

async function judgesOf(script: Script, ...names: string[]) {
  const server = await startModel(script);
  return { server, judges: Object.fromEntries(names.map((name) => [name, { "base-url": server.url }])) };
}

test("a panel sees the oracle and no names, and outvotes a judge that is asked twice and abstains", async () => {
  const yes = 'So: ```json\n{"completeness": true, "relevance": true, "score": 5, "confidence": "high"}\n```';
  const { server, judges } = await judgesOf(
    ({ model }) => (model === "c" ? "Hard to say." : yes),
    "a",
    "b",
    "c",
  );
  const arms = {
    first: docsArm({ search: "AcmeDocs says hello" }),
    rival: docsArm({ search: "The rival says hello" }),
  };
  const tasks = [boil({ judge: { judges: ["a", "b", "c"] } })];
  const { trial, stdout, project } = await runOnce(
    () => "",
    { agent: "oneshot", models: undefined, judges, arms, tasks },
    ORACLE,
  );
  expect(trial.outcome).toBe("pass");
  expect(trial.votes.map(({ pass, tokens }) => [pass, tokens])).toEqual([
    [true, 110],
    [true, 110],
    [null, 220],
  ]);
  expect(trial.usage.input).toBe(0);
  expect(server.requests).toHaveLength(8);
  for (const { body } of server.requests) {
    expect(JSON.stringify(body)).toMatch(/max_litres.*says hello/);
    expect(JSON.stringify(body)).not.toMatch(/acmedocs|rival/i);
  }
  expect(stdout).toContain("(model-judged)");
  expect(project.report().cells[0]?.judging).toMatchObject({ abstentions: 1, tokens: 440 });
});

test("judges who split are an error, and leave the deterministic tasks' verdict alone", async () => {
  const { judges } = await judgesOf(
    ({ model }) => `{"result": "${model === "a" ? "PASS" : "FAIL"}"}`,
    "a",
    "b",
  );
  const judged = {
    id: "polite",
    prompt: "Greet me.",
    gates: [{ judge: { judges: ["a", "b"], rubric: "Polite?" } }],
  };
  const arms = { baseline: {}, warm: { settings: { temperature: 1 } } };
  const { project } = await benchOf(() => "done", { judges, arms, retries: 0, tasks: [CHAT, judged] });
  await project.run();
  const outcomes = project.trials().map(({ task, outcome }) => `${task} ${outcome}`);
  expect(new Set(outcomes)).toEqual(new Set(["chat pass", "polite error"]));
  expect(project.report().comparisons.map(({ judged, verdict }) => [judged, verdict])).toEqual([
    [false, "INCONCLUSIVE"],
    [true, "INVALID"],
  ]);
});

test("a judge that saw only part of its prompt abstains", async () => {
  const pages = {
    "/api/version": { version: "0.24.0" },
    "/api/ps": { models: [{ name: "j", context_length: 100 }] },
  };
  const { url } = await startModel(() => '{"result": "PASS"}', { pages });
  const tasks = [{ ...CHAT, gates: [{ judge: { judges: ["j"], rubric: "Polite?" } }] }];
  const { trial } = await runOnce(() => "done", { judges: { j: { "base-url": url } }, retries: 0, tasks });
  expect(trial).toMatchObject({ outcome: "error", reason: expect.stringContaining("OLLAMA_CONTEXT_LENGTH") });
});

test("the context suite loads, in both modes", async () => {
  const tasks = ["task", "agent"].map((file) => join(REPO_ROOT, `scenarios/context/*/*/${file}.yaml`));
  const { project } = await benchOf(() => "", { tasks });
  const { stdout } = await project.cli(["list", "tasks"]);
  expect(stdout.match(/^\s*[\w-]+:[\w-]+/gm)).toHaveLength(40);
});
