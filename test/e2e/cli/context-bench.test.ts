import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { type Script, startModel } from "../../support/model.js";
import { CONTEXT_SERVER } from "../../support/paths.js";
import { type Files, Project } from "../../support/project.js";

const PACKAGE = `package-id: kettle
language: python
registry: py_pi
context7-id: /acme/kettle
scenarios:
  - id: boil
    query: Boil some water.
    oracle: scenarios/kettle/boil.py
    sources: [https://kettle.example/guide/boil]
  - id: pour
    query: Pour a cup.
    oracle: scenarios/kettle/boil.py
    sources: []
runtime:
  version: python3.11
env_vars:
  UNSET_KEY: "\${UNSET_KEY}"
`;

function config(name: string, replies: Record<string, string>, more = {}): Files {
  const args = [CONTEXT_SERVER, JSON.stringify(replies)];
  const server = { type: "stdio", command: process.execPath, args, env: { KEY: "${DOCS_KEY}" } };
  const whole = { config_name: name, description: "A server", mcp_servers: { [name]: server }, ...more };
  return { [`configs/${name}.json`]: JSON.stringify(whole, null, 2) };
}

const judging: Script = ({ prompt }) =>
  JSON.stringify({
    completeness: prompt.includes("GOOD"),
    relevance: true,
    score: 4,
    confidence: "high",
    reason: "Ask @someone <b>now</b>.",
  });

async function suite(files: Files = {}, script = judging) {
  const judges = await startModel(script);
  const project = new Project({
    "scenarios/kettle.yaml": PACKAGE,
    "scenarios/kettle/boil.py": "from kettle import heat_up\n",
    "configs/baseline.json": '{"config_name": "baseline", "mcp_servers": {}}',
    ...config("context7", { "query-docs": "GOOD\n```\n## A heading" }),
    ".env": `OPENROUTER_API_KEY=judges-key-123\nOPENROUTER_BASE_URL=${judges.url}\nDOCS_KEY=docs-key-123`,
    ...files,
  });
  const context = (line: string, env = {}) => project.cli(["context", ...line.split(" ")], env);
  const reply = (server: string, run = "out") =>
    project.read(`${run}/oneshot/${server}/kettle:boil/oneshot_result.md`);
  return { judges, project, context, reply };
}

const BOIL = "--mode oneshot --scenario kettle:boil";

test("oneshot mode asks each server by its preset, and writes Context Bench's files", async () => {
  const { project, judges, context, reply } = await suite({
    ...config("deepcon", { search_documentation: "GOOD" }),
    ...config("exa", { web_search_exa: "nothing" }),
    ...config("nia", { nia_package_search_hybrid: "🍣 Error in hybrid search", search: "GOOD" }),
  });
  const { exitCode, stdout, stderr } = await context(`${BOIL} --all-configs --max-workers 2 --verbose`);
  expect(exitCode, stderr).toBe(1);
  expect(stderr).toContain('"baseline" has no server');
  expect(stdout).toContain("x-ai/grok-4: incomplete, relevant, 4 of 5, high confidence.");
  const run = `workspace/${readdirSync(project.path("workspace"))[0]}`;
  expect(run).toMatch(/^workspace\/run-\d{4}-\d\d-\d\d-\d{4}$/);

  expect(reply("context7", run)).toContain(
    '## Tool Result\n\n````\nGOOD\n```\n## A heading\n{"libraryId":"/acme/kettle","query":"Boil some water."}\n````',
  );
  expect(reply("deepcon", run)).toContain('{"name":"kettle","language":"python","query":"Boil some water."}');
  expect(reply("nia", run)).toContain('{"query":"Boil some water.","sources":["https://kettle.example"]}');
  expect(reply("nia", run)).toContain("fallback");
  expect(JSON.parse(project.read(`${run}/oneshot/exa/kettle:boil/evaluation_oneshot.json`))).toMatchObject({
    scenario: "kettle:boil",
    models: ["openai/gpt-5", "x-ai/grok-4", "deepseek/deepseek-v3.2-exp"].map((model) => ({
      model,
      overall_score: 4,
    })),
    aggregated: { completeness_rate: 0, completeness_majority: false, relevance_majority: true, pass: false },
    consensus: true,
  });
  const final = project.read(`${run}/oneshot/exa/kettle:boil/final_result.md`);
  expect(final).toContain("&lt;b&gt;now");
  expect(final).not.toContain("@someone");
  const tokens = project.trials(run).find(({ arm }) => arm === "nia")?.context?.tokens;
  expect(project.read(`${run}/nia/nia_result.md`)).toContain(`passed: 1/1\n- Total tokens: ${tokens}\n`);
  expect(judges.requests[0]?.headers.authorization).toBe("Bearer judges-key-123");
  expect(judges.requests[0]?.prompt).toContain("heat_up");
  expect(project.everything(run)).not.toMatch(/key-123/);
});

test("older servers and servers with no preset work, and separate runs report as one", async () => {
  const oneshot = { tool: "find", arguments: { search_text: "{{package}}" } };
  const { project, judges, context, reply } = await suite({
    ...config("context7", { "get-library-docs": "GOOD" }),
    ...config("example", { find: "GOOD" }, { oneshot }),
  });
  const env = { EVALUATOR_MODELS: "a/one" };
  const first = await context(`${BOIL} --config context7 --run-id a --output-dir reports`, env);
  const second = await context(`${BOIL} --config example --run-id b`, env);
  expect(first.exitCode, first.stderr + second.stderr).toBe(0);
  expect(second.exitCode, first.stderr + second.stderr).toBe(0);
  expect(reply("context7", "workspace/a")).toContain('"context7CompatibleLibraryID":"/acme/kettle"');
  expect(reply("example", "workspace/b")).toContain('{"search_text":"kettle"}');
  expect(judges.requests.map(({ model }) => model)).toEqual(["a/one", "a/one"]);
  expect(project.has("reports/report.md")).toBe(true);
  const { stdout } = await project.cli(["report", "workspace", "--format", "json"]);
  expect(JSON.parse(stdout).cells).toMatchObject([
    { arm: "context7", passed: 1 },
    { arm: "example", passed: 1 },
  ]);
});

test.each([
  ["agent", "agent_result.md"],
  ["oneshot", "oneshot_result.md"],
])("in %s mode, the model that the flags name answers for the baseline", async (mode, file) => {
  const agent = await startModel(({ tools, results }) =>
    results[0] ? `A program from ${results[0]}` : tools[0] ? { calls: [[tools[0], {}]] } : "A guess",
  );
  const { project, context } = await suite();
  const flags = `--mode ${mode} --package kettle --all-configs --out out --model m --base-url ${agent.url}`;
  const { exitCode, stderr } = await context(flags);
  expect(exitCode, stderr).toBe(1);
  const outcomes = project.trials().map(({ arm, outcome }) => `${arm} ${outcome}`);
  expect(outcomes.sort()).toEqual(["baseline fail", "baseline fail", "context7 pass", "context7 pass"]);
  expect(project.read(`out/${mode}/baseline/kettle:pour/${file}`)).toContain("A guess");
  expect(agent.requests).toHaveLength(mode === "agent" ? 6 : 2);
});

test("judges that cannot be read, or a server that cannot start, exit with 3", async () => {
  const down = '{"mcp_servers": {"exa": {"command": "./missing"}}}';
  const { context, project } = await suite({ "configs/exa.json": down }, () => "Hmm.");
  expect((await context(`${BOIL} --config context7 --out out`)).exitCode).toBe(3);
  expect(project.read("out/context7/context7_result.md")).toContain("Lost to errors: 1");
  expect((await context(`${BOIL} --config exa`)).exitCode).toBe(3);
});

test.each<[string, Files, string]>([
  [BOIL, {}, "Add --config NAME or --all-configs"],
  ["--config context7", {}, "Agent mode needs a model. Set ANTHROPIC_API_KEY"],
  [`${BOIL} --config baseline`, {}, '"baseline" has no server'],
  [`${BOIL} --config contex7`, {}, 'Did you mean "context7"?'],
  ["--mode oneshot --scenarios kettle:boll --config context7", {}, 'Did you mean "kettle:boil"?'],
  [
    `${BOIL} --config example`,
    config("example", {}),
    'configs/example.json:1: There is no preset for "example"',
  ],
  [
    `${BOIL} --config context7`,
    { ".env": "" },
    "configs/context7.json:13: The variable DOCS_KEY is not set.",
  ],
  [`${BOIL} --config context7`, { ".env": "DOCS_KEY=k" }, "The judges need OPENROUTER_API_KEY."],
  [
    `${BOIL} --config context7`,
    { "scenarios/kettle.yaml": PACKAGE.replace("boil.py", "gone.py") },
    'scenarios/kettle.yaml:8: The file "scenarios/kettle/gone.py" does not exist.',
  ],
  [
    "--list-scenarios",
    { "scenarios/kettle.yaml": PACKAGE.replace("id: pour", "id: a/b") },
    "kettle.yaml:10: ",
  ],
])("context %s is refused (%#)", async (line, files, message) => {
  const { context, project } = await suite(files);
  const { exitCode, stderr } = await context(line);
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
  expect(project.has("workspace")).toBe(false);
});

test.each([
  ["--list-packages", /kettle +python +py_pi/],
  ["--list-scenarios", /kettle:pour +Pour a cup/],
  ["--list-configs", /baseline +none/],
  ["--show-package kettle", /\/acme\/kettle.*kettle:boil/s],
  ["--show-scenario kettle:boil", /Oracle: scenarios\/kettle\/boil.py/],
])("context %s needs no key", async (line, shown) => {
  const { exitCode, stdout } = await (await suite({ ".env": "" })).context(line);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(shown);
});

function stored(run: string, server: string, id: string, ...votes: [boolean, boolean][]): Files {
  const models = votes.map(([completeness, relevance], index) => ({
    model: `j${index}`,
    completeness,
    relevance,
  }));
  const folder = `${run}/oneshot/${server}/${id}`;
  return {
    [`${folder}/oneshot_result.md`]:
      "## Query\n\nA long question.\n\n---\n\n## Tool Result\n\none two three\n",
    ...(votes.length > 0 && {
      [`${folder}/evaluation_oneshot.json`]: JSON.stringify({ scenario: id, models }),
    }),
  };
}

test("report reads Context Bench's run folders, and counts each question's majority apart", async () => {
  const project = new Project({
    ...stored("runs/1", "nia", "p:a", [true, false], [false, true], [true, true]),
    ...stored("runs/1", "exa", "p:a", [false, true], [false, true], [true, true]),
    ...stored("runs/2", "deepcon", "p:a", [true, true]),
    ...stored("runs/2", "nia", "p:a", [false, false]),
    "other/trials.jsonl": "",
  });
  const report = (...paths: string[]) => project.cli(["report", "--format", "json", ...paths]);
  const { stdout } = await report("runs/1", "runs/2");
  expect(JSON.parse(stdout).leaderboards[0].rows).toMatchObject([
    { arm: "deepcon", passed: 1, n: 1, totalTokens: 3, beats: [] },
    { arm: "nia", passed: 1, n: 2, totalTokens: 6 },
    { arm: "exa", passed: 0, n: 1 },
  ]);
  expect((await report("runs", "runs/1")).stdout).toBe(stdout);
  expect((await report("runs", "other")).stderr).toContain("other is not a run of Context Bench");

  project.write(stored("runs/3", "exa", "p:b"));
  expect(JSON.parse((await report("runs/3")).stdout).cells).toMatchObject([{ passed: 0, errors: 1 }]);
  project.write({ "runs/3/oneshot/exa/p:b/evaluation_oneshot.json": '{"models": [{"model": 1}]}' });
  expect((await report("runs/3")).stderr).toContain(
    'evaluation_oneshot.json:1: "models.0.model" must be text',
  );
});
