import { truncateSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { resolveModel } from "../../../src/bench/endpoint.js";
import { loadBench } from "../../../src/bench/load.js";
import { resolveArm } from "../../../src/bench/resolve-servers.js";
import { contextBench } from "../../../src/compat/context-bench/bench.js";
import { readAnyResults } from "../../../src/compat/results.js";
import { starterBench } from "../../../src/init/bench.js";
import { translate } from "../../../src/init/from.js";
import { writeBench } from "../../../src/init/translation.js";
import { makePlan } from "../../../src/run/plan.js";
import { UsageError } from "../../../src/system/errors.js";
import { Secrets } from "../../../src/system/secrets.js";
import { type Files, Project } from "../../support/project.js";

const BENCH = `models:
  m:
    base-url: \${LB_URL}
    api-key-env: LB_KEY
  theirs: {provider: mine, agent: opencode}
arms:
  no:
  café:
    mcp: .mcp.json
    skills: my skills/é
    instructions: règles/mon fichier.md
tasks: tâches/*
`;
const TASK = "tâches/l’été 1/task.yaml";
const SKILL = "my skills/é/SKILL.md";
const RULES = "règles/mon fichier.md";
const VOTES = "run/oneshot/exa/p:a/evaluation_oneshot.json";
const REPLY = "run/oneshot/exa/p:a/oneshot_result.md";

const CLEAN = {
  "liftbench.yaml": BENCH,
  [TASK]: "prompt: Say “café” for 5 €.\nfixture: .\nref: 010\ngates:\n  - answer: {includes: [3.10]}\n",
  ".env": "LB_URL=http://127.0.0.1:1/v1\nLB_KEY=clé\n",
  ".mcp.json": '{\n  "mcpServers": {\n    "3.10": {"command": "é", "args": ["${LB_KEY}"]}\n  }\n}\n',
  [SKILL]: "---\nname: 010\ndescription: For “menus”\n---\nBody\n",
  [RULES]: "Don’t guess.\nAsk.\n",
  "opencode.json":
    '{\n  "provider": {"mine": {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": "http://127.0.0.1:1/é"}}}\n}\n',
  "harness.yaml": `llms:
  - {name: no, provider: ollama, model: 3.10}
scenarios:
  - {name: Météo, llm_agent: no, llm_judge: no, prompt: Où?, llm_judge_rubric: 010}
`,
  "scenarios/p.yaml": "package-id: p\nscenarios:\n  - {id: 3.10, query: Où?, oracle: harness.yaml}\n",
  "configs/exa.json": '{\n  "mcp_servers": {"exa": {"command": "é"}}\n}\n',
  [VOTES]: '{\n  "models": [{"model": "é", "completeness": true, "relevance": true}]\n}\n',
  "runs.jsonl": '{"task":"t","model":"m","arm":"a","success":true,"tokensIn":7,"tokensOut":1}\n',
};

/** All that liftbench makes of a project, without the places that it came from. */
async function meaningOf(changes: Files = {}, project = new Project({ ...CLEAN, ...changes })) {
  const { folder } = project;
  const bench = loadBench(folder, { XDG_CONFIG_HOME: project.home });
  const secrets = new Secrets();
  const models = bench.models.map((model) => resolveModel(model, [], bench.variables, secrets));
  const arms = bench.arms.map((arm) => resolveArm(arm, bench.tasks, bench.variables, secrets));
  bench.problems.throwIfAny();
  const trialsIn = async (path: string) => (await readAnyResults([project.path(path)], () => {})).trials;
  const meaning = {
    models,
    locks: bench.models.map(({ lock }) => lock),
    arms,
    tasks: bench.tasks,
    trials: makePlan(bench).blocks.length,
    harness: translate(project.path("harness.yaml"), undefined).bench,
    context: contextBench(folder),
    votes: (await trialsIn("run")).map(({ votes }) => votes),
    rows: await trialsIn("runs.jsonl"),
  };
  const json = JSON.stringify(meaning, (key, value) =>
    ["source", "line"].includes(key) ? undefined : value,
  );
  return JSON.parse(json.replaceAll(folder, ""));
}

async function refusalOf(changes: Files, project?: Project) {
  const error = await meaningOf(changes, project).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return String(error.message).replace(/^.*?my projéct\//gm, "");
}

const WESTERN: Record<string, number> = { "“": 0x93, "”": 0x94, "’": 0x92, "€": 0x80 };
const utf16 = (text: string) => Buffer.from(text, "utf16le");
const withArm = (arm: string) => ({ "liftbench.yaml": BENCH.replace("  no:", `  no: ${arm}`) });
const withServer = (server: object) => ({ ".mcp.json": JSON.stringify({ servers: { s: server } }) });
const withTask = (lines: string) => ({ [TASK]: `gates: {run: x}\n${lines}\n` });

describe("every kind of file", () => {
  let clean: unknown;
  beforeAll(async () => {
    clean = await meaningOf();
  });

  test("is read as it was meant", () => {
    expect(clean).toMatchObject({
      models: [{ apiKey: "clé" }, { baseUrl: "http://127.0.0.1:1/%C3%A9" }],
      arms: [
        { name: "no" },
        {
          servers: [{ name: "3.10", entry: { args: ["clé"] } }],
          skills: [{ name: "010", description: "For “menus”" }],
          instructions: [{ text: "Don’t guess.\nAsk." }],
        },
      ],
      tasks: [{ id: "l’été 1", ref: { name: "010" }, gates: [{ options: { includes: ["3.10"] } }] }],
      harness: { models: { no: { model: "3.10" } } },
      context: { tasks: [{ id: "p:3.10", prompt: "Où?" }] },
      votes: [[{ judge: "é", pass: true }]],
      rows: [{ usage: { input: 7 } }],
    });
  });

  test.each<[string, (text: string, name: string) => string | Uint8Array]>([
    ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text) => utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    [
      "big-endian UTF-16 with no BOM",
      (text, name) => (name.endsWith(".jsonl") ? text : utf16(text).swap16()),
    ],
    ["Windows-1252", (text) => Buffer.from([...text].map((sign) => WESTERN[sign] ?? sign.charCodeAt(0)))],
    ["blank lines at both ends", (text) => `\n \n${text}\n \n`],
    [
      "tabs, comments and trailing commas in JSON",
      (text, name) =>
        name.endsWith(".json")
          ? `// ours\n${text
              .replace(/^ +/gm, "\t")
              .replaceAll(": ", ":\t")
              .replace(/\n}\n$/, ",\t/* end */\n}")}`
          : text,
    ],
    [
      "other spellings of its keys",
      (text) =>
        text
          .replace(/api-key-env|package-id/, (key) => key.replaceAll("-", "_"))
          .replace("mcp_servers", "mcpServers")
          .replace("llm_agent", "llmAgent")
          .replace("tokensIn", "tokens_in"),
    ],
  ])("saved with %s means the same", async (_, save) => {
    const saved = Object.entries(CLEAN).map(([name, text]) => [name, save(text, name)]);
    expect(await meaningOf(Object.fromEntries(saved))).toEqual(clean);
  });

  const small = [".env", SKILL, RULES];
  const nested = Object.keys(CLEAN).filter((name) => /\.(json|yaml)$/.test(name));

  test.each([...small, ...nested, REPLY])("%s is refused past its size", async (name) => {
    const project = new Project({ [REPLY]: "", ...CLEAN });
    const limit = small.includes(name) ? 1 : 10;
    truncateSync(project.path(name), limit * 1e6 + 1);
    expect(await refusalOf({}, project)).toContain(`${name}:1: The file is over ${limit} MB.`);
  });

  test.each([...nested, SKILL])("%s is refused with 100,000 open brackets", async (name) => {
    const content = `${name === SKILL ? "---" : ""}\nllms: ${"[".repeat(100_000)}\n---\n`;
    expect(await refusalOf({ [name]: content })).toContain(`${name}:2: This is nested more than 64 levels`);
  });
});

const bomb = [..."abcdefghij"]
  .map((name, index, all) => `x-${name}: &${name} [${Array(9).fill(index ? `*${all[index - 1]}` : "0")}]`)
  .join("\n");
const closed = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const chain = Array.from({ length: 70 }, (_, index) => `  a${index + 1}: {extends: a${index}}\n`).join("");

test.each<[string, Files, RegExp]>([
  ["an issue number", withTask("prompt: Fix bug #12 now"), /task.yaml:2: .*"#12 now" for a comment.*quotes/],
  ["a negated command", withTask("prompt: x\nsetup: ! grep a b"), /task.yaml:3: .*"!" for a tag.*quotes/],
  ["a word boundary", withTask('prompt: "\\bsum"'), /task.yaml:2: .*\\b is a backspace/],
  ["a Windows path", withTask('prompt: "C:\\Users"'), /task.yaml:2: .*Double each backslash/],
  ["curly quotes", withTask("prompt: “Hi”"), /task.yaml:2: Curly quotes/],
  ["a no-break space", withTask("prompt:\u00a0x\nid: y"), /task.yaml:2: .*no-break space/],
  ["a tab", withTask("wrong:\n\t- a: 1\n\t  b: 2"), /task.yaml:3: .*Indent with spaces/],
  ["a Markdown fence", { [TASK]: "```yaml\nprompt: x\n```\n" }, /task.yaml:1: .*Markdown fence/],
  ["a merge conflict", withTask("<<<<<<< HEAD\nprompt: x\n=======\n"), /task.yaml:2: A merge conflict/],
  ["a second document", withTask("---\nprompt: x"), /task.yaml:2: .*several YAML documents/],
  ["an alias within its anchor", withTask("x-a: &a [*a]"), /task.yaml:2: "\*a" names no anchor/],
  [
    "`no` where nothing says its type",
    withArm("{settings: {chat-template-kwargs: {think: no}}}"),
    /^liftbench.yaml:7: no could be text or false here. Write "no" or false/,
  ],
  ["3.10 there", withArm("{settings: {extra: {a: [3.10]}}}"), /:7: .*Write "3.10" or 3.1\./],
  ["a mistyped path", withArm("{instructions: règles/mon fichie}"), /:7: .*does not exist/],
  [
    "UTF-16 added to UTF-8",
    { ".env": Buffer.concat([Buffer.from("A=1\n"), utf16("B=2")]) },
    /^.env:2: .*UTF-8/,
  ],
  ["Windows-1251", { [RULES]: Buffer.from([0x41, 10, 0xcf, 0xf0, 0xe8, 0xe2, 0xe5]) }, /md:2: .*encoding/],
  ["two encodings", { [RULES]: Buffer.from([...Buffer.from("é\n"), 0xe9]) }, /md:2: .*mixes two/],
  [
    "a variable in a variable",
    { ".env": "LB_URL=${HOST}/v1\nLB_KEY=k" },
    /^liftbench.yaml:3: .*holds another/,
  ],
  [
    "a misspelt variable",
    { "liftbench.yaml": BENCH.replace("LB_URL", "LB URL") },
    /:3: This is not an address/,
  ],
  [
    "an editor's prompt",
    withServer({ command: "${input:unset-key}" }),
    /^.mcp.json:1: The variable UNSET_KEY is not set/,
  ],
  ["broken JSON of opencode's", { "opencode.json": '{\n"a": "b" "c": 1}' }, /^opencode.json:2: /m],
  ["a bomb in a task", withTask(bomb), /task.yaml:11: .*more than 500000 values/],
  ["a bomb in a skill", { [SKILL]: `---\n${bomb}\ndescription: x\n---\n` }, /SKILL.md:11: .*expands/],
  [
    "a long text under many aliases",
    withTask(`x-a: &a ${"a".repeat(20_000)}\nx-b: [${"*a,".repeat(600)}]`),
    /task.yaml:3: .*more than 10 MB/,
  ],
  ["depth by aliases", withTask(`x-a: &a ${closed(60)}\nx-b: [[[[[[*a]]]]]]`), /task.yaml:3: .*64 levels/],
  ["too many lines", withTask(`prompt: |\n${"\n".repeat(500_000)} a`), /task.yaml:3: .*500000 keys/],
  ["deep votes", { [VOTES]: closed(100) }, /oneshot.json:1: .*64 levels/],
  ["a deep row", { "runs.jsonl": `{"success":true,"errors":${closed(2e4)}}\n` }, /jsonl:1: .*64 levels/],
  ["a long chain of arms", withArm(`\n  a0:\n${chain}`), /Over 64 arms extend/],
  ["a flood of mistakes", withTask(`prompt: x\nignore:\n${"- []\n".repeat(200)}`), /Stopped after 100/],
  ["too many trials", { "liftbench.yaml": `${BENCH}repeats: 1e9` }, /more than 1000000/],
])("%s is refused, with its place and cure", async (_, files, message) => {
  expect(await refusalOf(files)).toMatch(message);
});

test.each<[string, Files, object]>([
  [
    "a # in a key",
    { ".env": "LB_URL=http://127.0.0.1:1\nLB_KEY=a#b # mine" },
    { models: [{ apiKey: "a#b" }, {}] },
  ],
  [
    "an editor's variable, and a variable as a default",
    withServer({ command: "${env:LB_KEY}", args: ["${LB_NONE:-${LB_KEY}}", "${LB_KEY:-${LB_NONE}}"] }),
    { arms: [{}, { servers: [{ entry: { command: "clé", args: ["clé", "clé"] } }] }] },
  ],
  [
    "`no` for a lock",
    { "liftbench.yaml": BENCH.replace("agent: opencode", "$&, lock: no") },
    { locks: [null, false] },
  ],
  [
    "`off` for false, and a number in quotes",
    withArm('{settings: {parallel-tool-calls: off, top-p: "0.5", extra: {a: "no", b: 0.10, c: 1.0}}}'),
    { arms: [{ settings: { parallel_tool_calls: false, top_p: 0.5, a: "no", b: 0.1, c: 1 } }, {}] },
  ],
  [
    "two merge keys",
    withTask("x-a: &a {prompt: a, id: a}\nx-b: &b {system: b}\nid: own\n<<: *a\n<<: *b"),
    { tasks: [{ id: "own", prompt: "a", system: "b" }] },
  ],
  [
    "front matter that is not quite YAML",
    { [SKILL]: '---\nname: "a"\ndescription: Use when: menus,\n  or bug #12\n---\n' },
    { arms: [{}, { skills: [{ name: "a", description: "Use when: menus, or bug #12" }] }] },
  ],
  [
    "an extension in capitals",
    { "configs/none.JSON": '{"mcp_servers": {}}' },
    { context: { arms: { none: {} } } },
  ],
])("%s is understood", async (_, files, expected) => {
  expect(await meaningOf(files)).toMatchObject(expected);
});

test("init says what it leaves out of .mcp.json", () => {
  const warnings: string[] = [];
  starterBench(new Project(withServer({ args: ["y"] })).folder, undefined, undefined, (text) =>
    warnings.push(text),
  );
  expect(warnings).toEqual([
    expect.stringContaining(".mcp.json:1: A server needs"),
    expect.stringContaining("is left out"),
    expect.stringContaining("so the bench has an example arm"),
  ]);
});

test("init --from writes text that no version of YAML takes for something else", () => {
  const translation = translate(new Project(CLEAN).path("harness.yaml"), undefined);
  const written = parse(writeBench(translation), { version: "1.1" });
  expect(written).toMatchObject({ models: { no: { model: "3.10" } }, judges: { no: {} } });
  expect(written.tasks[0].gates).toEqual([{ judge: { judges: ["no"], rubric: "010" } }]);
});
