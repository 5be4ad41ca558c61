import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { openBench } from "../../../src/compat/tasks/formats.js";
import { skillFile } from "../../support/arm-parts.js";
import { type Files, Project } from "../../support/project.js";

const MODELS = { m: { provider: "simulated" } };

function tasksOf(evals: unknown, files: Files = {}, bench: object = {}) {
  const project = new Project({
    "liftbench.yaml": stringify({ models: MODELS, judges: MODELS, tasks: ["*/evals/*.json"], ...bench }),
    "csv-report/SKILL.md": skillFile("csv-report"),
    "csv-report/scripts/tally.py": "",
    "csv-report/evals/evals.json": JSON.stringify(evals, null, 2),
    ...files,
  });
  return openBench(project.folder).tasks;
}

const rubricsOf = ({ gates }: ReturnType<typeof tasksOf>[number]) =>
  gates.map((gate) => (gate.kind === "judge" ? gate.options.rubric : gate.options));
const INPUT = { "csv-report/evals/files/sales.csv": "a,1\n" };

describe("a skill's evals", () => {
  test.each([
    ["skill-creator", { expectations: ["It has a total.", "It is short."] }],
    ["agentskills.io", { assertions: ["It has a total.", { name: "short", text: "It is short." }] }],
  ])("of %s become tasks with their input files", (_, checks) => {
    const one = { id: 1, prompt: "Sum it.", expected_output: "A sum.", files: ["evals/files/sales.csv"] };
    const [task = expect.fail(), plain = expect.fail()] = tasksOf(
      {
        skill_name: "csv-report",
        evals: [
          { ...one, ...checks },
          { ...one, id: 2, files: [] },
        ],
      },
      INPUT,
    );
    expect(task).toMatchObject({ id: "csv-report-1", line: 4, file: expect.stringMatching(/evals.json$/) });
    expect(task.prompt).toMatch(/^Sum it\.\n\n.*: evals\/files\/sales.csv$/);
    expect(readFileSync(join(String(task.fixture), "evals/files/sales.csv"), "utf8")).toBe("a,1\n");
    expect(rubricsOf(task)).toEqual(["It has a total.", "It is short."]);
    expect([plain.prompt, rubricsOf(plain)]).toEqual(["Sum it.", ["A sum."]]);
  });

  test("of SkillEvaluator also become trigger tests, and find their files under input", () => {
    const tasks = tasksOf(
      [
        {
          id: "sum",
          question: "Sum /workspace/input/sales.csv.",
          expected_skill: "csv-report",
          ground_truth: "1",
        },
        { id: "poem", question: "Write a poem.", expected_skill: null, files: null },
      ],
      INPUT,
    );
    expect(tasks.map((task) => [task.id, rubricsOf(task)])).toEqual([
      ["csv-report-sum", ["1"]],
      ["csv-report-sum-trigger", [{ loaded: ["csv-report"] }]],
      ["csv-report-poem", [{ never: ["csv-report"] }]],
    ]);
    expect(tasks[0]?.prompt).toMatch(/^Sum input\/sales.csv\./);
    expect(readFileSync(join(String(tasks[0]?.fixture), "input/sales.csv"), "utf8")).toBe("a,1\n");
  });

  test("are not graded on what only an agent with the skill could do", () => {
    const unfair = [
      "The agent read SKILL.md first.",
      "The skill is triggered.",
      "Loads the right skill.",
      "The agent used csv-report.",
      "Runs tally.py once.",
    ];
    const fair = ["The skill prints a total.", "The report is in a CSV file."];
    const [task = expect.fail()] = tasksOf({
      evals: [
        { prompt: "Sum it.", assertions: [...unfair.slice(0, -1), ...fair] },
        { prompt: "Run it.", assertions: unfair.slice(-1) },
      ],
    });
    expect([rubricsOf(task), task.translation?.ungraded]).toEqual([fair, unfair]);
  });

  test("can be a list of queries, which needs no judge", () => {
    const queries = [
      { query: "Sum it.", should_trigger: true },
      { query: "Sing.", should_trigger: false },
    ];
    const files = { "csv-report/evals/triggers.json": JSON.stringify(queries) };
    const tasks = tasksOf([], files, { judges: undefined, tasks: ["csv-report/evals/triggers.json"] });
    expect(tasks.map((task) => [task.id, rubricsOf(task), task.limits.turns])).toEqual([
      ["csv-report-triggers-1", [{ loaded: ["csv-report"] }], 5],
      ["csv-report-triggers-2", [{ never: ["csv-report"] }], 5],
    ]);
  });

  const SOUND = { prompt: "Sum it.", expected_output: "A sum." };
  test.each([
    [/evals.json:6: The input file "gone.csv" does not exist/, [{ ...SOUND, files: ["gone.csv"] }], {}, {}],
    [/evals.json:6: "evals" holds these evals/, [{ ...SOUND, files: ["evals"] }], {}, {}],
    [/evals.json:2: This eval has no prompt/, [{ expected_output: "A sum." }], {}, {}],
    [
      /evals.json:1: These evals expect nothing that/,
      [{ prompt: "Go.", assertions: ["Read SKILL.md"] }],
      {},
      {},
    ],
    [/evals.json:1: This file has no evals/, { evals: [] }, {}, {}],
    [/need a model to judge them. Add a model under "judges"/, [SOUND], {}, { judges: undefined }],
    [/rely on environment, which/, [SOUND], { "csv-report/evals/environment/Dockerfile": "" }, {}],
  ])("are refused with %s", (message, evals, files, bench) => {
    expect(() => tasksOf(evals, files, bench)).toThrow(message);
  });
});
