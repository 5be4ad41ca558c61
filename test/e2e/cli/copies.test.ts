import { describe, expect, test } from "vitest";
import { calling, overloaded, sampling, startModel } from "../../support/model.js";
import { benchOf, CHAT, coding, runOnce } from "../../support/project.js";

const ARMS = { baseline: null, other: { instructions: "Try hard." } };

describe("copies", () => {
  test("are told by what the model wrote, whatever its tools returned", async () => {
    const { project } = await runOnce(calling(["bash", { command: "pwd; echo $$" }]), {
      repeats: 3,
      arms: ARMS,
      tasks: [coding(CHAT.gates)],
    });
    expect(project.report().comparisons).toMatchObject([{ copies: 4 }]);
  });

  test.each([[["check", "--offline"]], [["run", "--dry-run"]]])("are foreseen by %j", async (args) => {
    const { project, model, save } = await benchOf(() => "done", { repeats: 3, arms: ARMS });
    save({ models: { m: { "base-url": model.url, settings: { temperature: 0 } } } });
    expect((await project.cli(args)).stdout).toMatch(/copies,\s+because\s+the\s+temperature\s+is\s+0/);
  });

  test.each([
    [true, () => "a word"],
    [false, sampling(() => "a word")],
  ])("are foreseen by check when only the server is greedy: %s", async (isGreedy, script) => {
    const { project } = await benchOf(script, { repeats: 3, arms: ARMS });
    expect((await project.cli(["check"])).stdout.includes("it wrote the same")).toBe(isGreedy);
  });
});

test("the report shows each arm's retries and their cause", async () => {
  let failures = 4;
  const { stdout } = await runOnce(() => (failures-- > 0 ? overloaded : "done"));
  expect(stdout).toMatch(/Retried attempts[\s\S]*answered\s+500/);
});

test("judges spend from the budget", async () => {
  const judge = await startModel(() => ({
    text: '{"result": "pass"}',
    usage: { prompt_tokens: 5000, completion_tokens: 10 },
  }));
  const { trials } = await runOnce(() => "done", {
    repeats: 5,
    budget: { tokens: 1000 },
    judges: { j: { "base-url": judge.url } },
    tasks: [{ ...CHAT, gates: [{ judge: { judges: ["j"], rubric: "Polite?" } }] }],
  });
  expect(trials).toHaveLength(1);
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

test("a file gate sees the line ends that the file has", async () => {
  const gates = [
    { file: { path: "a.txt", excludes: ["\r\n"] } },
    { file: { path: "a.txt", includes: ["\r\n"] } },
  ];
  const { trial } = await runOnce(() => "done", { tasks: [coding(gates)] }, { "fixture/a.txt": "one\r\n" });
  expect(trial.gates.map(({ pass }) => pass)).toEqual([false, true]);
});
