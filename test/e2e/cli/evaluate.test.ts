import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import type { Evaluation } from "../../../src/compat/evaluation-harness/evaluation.js";
import { LLMS, scenario, startWeatherServer } from "../../support/evaluation.js";
import { hang, type Script, startModel } from "../../support/model.js";
import { Project, until } from "../../support/project.js";
import { freePort } from "../../support/real-model.js";

const LONG = `It is sunny. ${"Really. ".repeat(40)}The end.`;
const KEYS = { MY_KEY: "agent-key-0123456789", JUDGE_KEY: "judge-key-0123456789" };

/** The agent uses a tool if it has one, and the judge passes what shows the tool's result. */
const script: Script = ({ model, body, tools, turn, prompt }) => {
  if (model !== "judge") {
    if (prompt === "Wait.") return hang;
    if (tools[0]) return turn === 0 ? { calls: [[tools[0], { city: "Oslo" }]] } : LONG;
    return "I cannot know.";
  }
  const seen = JSON.stringify(body);
  if (seen.includes("Ramble.")) return "Who can say?";
  const vote = seen.includes("Sunny in Oslo")
    ? { result: "PASS", reason: "It looked it up.", score: 5 }
    : { result: "FAIL", reason: "It gave up.", score: 1 };
  return { text: JSON.stringify(vote), usage: { prompt_tokens: 1000, completion_tokens: 1 } };
};

async function harness(scenarios: object[], more: object = {}) {
  const [model, weather] = await Promise.all([startModel(script), startWeatherServer()]);
  const { origin } = new URL(model.url);
  const mcp_servers = [
    { name: "Weather API", uri: weather.uri },
    { name: "down", uri: `http://127.0.0.1:${await freePort()}/mcp` },
  ];
  const project = new Project({
    "configs/eval.yaml": stringify({ llms: LLMS, mcp_servers, scenarios, ...more }),
  });
  const command = ["evaluate", "-c", "configs/eval.yaml"];
  const urls = { OLLAMA_BASE_URL: origin, GOOGLE_GEMINI_BASE_URL: origin };
  const evaluate = (args: string[] = [], env = {}) => project.cli([...command, ...args], { ...urls, ...env });
  const spawn = (args: string[]) => project.spawn([...command, ...args], urls);
  const saved = (): Evaluation => JSON.parse(project.read("out.json"));
  return { model, origin, weather, project, evaluate, spawn, saved };
}

const WEATHER = { mcp_server: "Weather API" };

describe("evaluate", () => {
  test("runs Gemini and Ollama agents and judges, and keeps the judges' tokens apart", async () => {
    const { model, weather, project, evaluate, saved } = await harness([
      scenario("Gemini: a tool", { ...WEATHER, llm_agent: "gem", system_prompt: "Be brief." }),
      scenario("Ollama: a tool", { ...WEATHER, llm_judge: "gem-judge" }),
      scenario("No server", { mcp_server: null, system_prompt: "" }),
    ]);
    project.write({ ".env": `MY_KEY=${KEYS.MY_KEY}`, "configs/.env": `JUDGE_KEY=${KEYS.JUDGE_KEY}` });
    const { exitCode, stdout, stderr } = await evaluate(["-o", "out.json"]);
    expect(exitCode, stderr).toBe(0);
    expect(weather.asked, stderr).toEqual(["Oslo", "Oslo"]);
    expect(stderr).not.toContain("Warning");
    expect(stdout).toMatch(/Gemini: a tool +gem +Weather API +PASS +\S+s +It looked it up\./);
    expect(stdout).toMatch(/No server +local +– +FAIL +\S+s +It gave up\./);
    expect(stdout).toContain('forecast {"city":"Oslo"}');
    expect(stdout).toContain("model-judged");
    expect(stdout).toContain("2 passed, 1 failed and 0 errors.");
    expect(stdout).toContain("550 for the agents, 3,003 for the judges.");
    expect(stdout).not.toContain("The end.");

    const callers = model.requests.map(({ path, headers }) => [
      path.split(":")[0],
      headers["x-goog-api-key"] ?? headers.authorization,
    ]);
    expect(new Set(callers.map((caller) => caller.join(" ")))).toEqual(
      new Set([
        `/v1beta/models/agent ${KEYS.MY_KEY}`,
        `/v1beta/models/judge ${KEYS.JUDGE_KEY}`,
        "/v1/chat/completions ",
      ]),
    );
    const [first] = saved().scenarios;
    expect(first).toMatchObject({ score: 5, response: LONG, toolCalls: [{ result: "Sunny in Oslo" }] });
    expect(first?.transcript.map(({ role }) => role).join()).toBe("system,user,assistant,tool,assistant");
    expect(first?.transcript[0]?.text).toContain("Be brief.");
    expect(project.trials(first?.folder)).toHaveLength(1);
    expect(project.everything(".liftbench") + project.read("out.json")).not.toContain("0123456789");
  });

  test("a server or model that is down, or a judge with no vote, is an error of its own scenario alone", async () => {
    const away = {
      name: "away",
      provider: "vllm",
      model: "m",
      base_url: `http://127.0.0.1:${await freePort()}`,
    };
    const { evaluate, saved } = await harness(
      [
        scenario("server", { mcp_server: "down" }),
        scenario("agent", { llm_agent: "away" }),
        scenario("judge", { llm_judge_rubric: "Ramble." }),
        scenario("fine", WEATHER),
      ],
      { llms: [...LLMS, away] },
    );
    const { exitCode, stdout } = await evaluate(["-o", "out.json"]);
    expect(exitCode).toBe(3);
    expect(stdout).toContain("1 passed, 0 failed and 3 errors.");
    expect(saved().scenarios).toMatchObject([
      { result: "ERROR", reason: expect.stringMatching(/"down".*ECONNREFUSED/), latencyMs: null },
      { result: "ERROR", reason: expect.stringContaining('"away"') },
      { result: "ERROR", score: null, response: "I cannot know." },
      { result: "PASS" },
    ]);
  });

  test("every missing key, bad address and name that refers to nothing is told by line, and nothing runs", async () => {
    const { model, project, evaluate } = await harness([]);
    project.write({
      "configs/eval.yaml": `llms:
  - {name: local, provider: ollama, model: agent}
  - {name: gem, provider: gemini, model: agent, auth: {api_key_env: MY_KEY}}
  - {name: plain, provider: gemini, model: judge}
  - {name: unused, provider: gemini, model: judge, auth: {api_key_env: UNUSED}}
  - {name: pasted, provider: gemini, model: judge, auth: {api_key_env: secret-0123456789}}
mcp_servers:
  - {name: weather, uri: "localhost:3000"}
scenarios:
  - {name: a, llm_agent: local, llm_judge: local, prompt: p, llm_judge_rubric: r}
  - {name: b, llm_agent: gem, llm_judge: plain, mcp_server: weather, prompt: p, llm_judge_rubric: r}
  - {name: c, llm_agent: locl, llm_judge: pasted, mcp_server: wether, prompt: p, llm_judge_rubric: r}
`,
    });
    const { exitCode, stderr } = await evaluate();
    expect(stderr.split("\n")).toEqual(
      [
        "3: The variable MY_KEY is not set.",
        "4: The variable GEMINI_API_KEY is not set.",
        '6: "api_key_env" is not the name of a variable.',
        "8: This is not an address.",
        '12: There is no "locl" under "llms". Did you mean "local"?',
        '12: There is no "wether" under "mcp_servers". Did you mean "weather"?',
      ].map((line) => expect.stringContaining(`configs/eval.yaml:${line}`)),
    );
    expect(exitCode).toBe(2);
    expect(model.warmUps).toEqual([]);
    expect(project.has(".liftbench")).toBe(false);
  });

  test("the flag or the extension picks the format, and -v shortens nothing", async () => {
    const { project, evaluate } = await harness([scenario("One", WEATHER)]);
    const verbose = await evaluate(["-v", "-o", "reports/out.md"]);
    for (const text of [verbose.stdout, project.read("reports/out.md")]) {
      expect(text).toContain(LONG);
      expect(text).toContain("Sunny in Oslo");
    }
    expect(project.read("reports/out.md")).toContain("| One | local | Weather API | PASS |");
    await evaluate(["--format", "csv", "-o", "out.json"]);
    expect(project.read("out.json")).toMatch(
      /^scenario,model,.*\r\nOne,local,Weather API,local-judge,PASS,5,/,
    );
    expect(JSON.parse((await evaluate(["--format", "json"])).stdout).totals.passed).toBe(1);
    for (const args of [
      ["--format", "xml"],
      ["-o", "configs/eval.yaml"],
      ["-o", "configs"],
      ["-c", "no.yaml"],
    ]) {
      expect((await evaluate(args)).exitCode).toBe(2);
    }
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ] as const)("%s keeps what has finished", async (signal, code) => {
    const { model, spawn, saved } = await harness([
      scenario("done"),
      scenario("cut", { prompt: "Wait." }),
      scenario("never"),
    ]);
    const running = spawn(["-o", "out.json"]);
    await until(() => model.requests.some(({ prompt }) => prompt === "Wait."));
    running.kill(signal);
    expect((await running).exitCode).toBe(code);
    expect(saved().totals).toMatchObject({ scenarios: 3, failed: 1, errors: 0, notRun: 2 });
  });

  test("init --from writes a bench that runs, with a baseline, and says what differs", async () => {
    const { project, origin } = await harness([
      scenario("Oslo", WEATHER),
      scenario("Oslo on Gemini", { ...WEATHER, llm_agent: "gem" }),
      scenario("Oslo", { prompt: "And tomorrow?\n", llm_judge: "gem-judge" }),
    ]);
    const init = () => project.cli(["init", "--from", "configs/eval.yaml", "--action", "acme/liftbench@v1"]);
    const { exitCode, stderr } = await init();
    expect(exitCode).toBe(0);
    expect(stderr).toContain("MY_KEY and JUDGE_KEY");
    const written = project.read("liftbench.yaml");
    expect(written).toMatch(/^# .*configs\/eval\.yaml/);
    expect(written).toContain("Oslo: local with Weather API; gem with Weather API");
    expect((await project.cli(["list"])).exitCode).toBe(0);

    await project.run(["--repeats", "1"], {
      ...KEYS,
      OLLAMA_BASE_URL: origin,
      GOOGLE_GEMINI_BASE_URL: origin,
    });
    const seen = project
      .trials()
      .map(({ model, arm, task, outcome }) => `${model} ${task} ${arm} ${outcome}`);
    expect(seen.sort()).toEqual(
      ["gem Oslo", "gem Oslo-2", "local Oslo", "local Oslo-2"].flatMap((pair) => [
        `${pair} Weather API pass`,
        `${pair} baseline fail`,
      ]),
    );
    expect((await init()).exitCode).toBe(2);
    expect(project.read("liftbench.yaml")).toEqual(written);
  });
});
