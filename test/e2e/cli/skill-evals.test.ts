import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { skillFile } from "../../support/arm-parts.js";
import { calling, hang, type Script, startModel } from "../../support/model.js";
import { benchOf, CHAT, Project, runOnce } from "../../support/project.js";
import { commit, git } from "../../support/repository.js";

const SKILLS = {
  "skills/review/SKILL.md": skillFile("review"),
  "skills/deploy/SKILL.md": skillFile("deploy"),
};
const QUERIES = "skills/review/evals/triggers.json";
const queries = (should: string[], shouldNot: string[]) => ({
  [QUERIES]: JSON.stringify([
    ...should.map((query) => ({ query, should_trigger: true })),
    ...shouldNot.map((query) => ({ query, should_trigger: false })),
  ]),
});
const load = (name: string): [string, object] => ["skill", { name }];
const LOOK: [string, object] = ["glob", { pattern: "*" }];

describe("trigger tests", () => {
  /** It loads the skill that the prompt names, at the turn that the prompt gives, and otherwise never finishes. */
  const script: Script = ({ prompt, turn }) => {
    if (prompt === CHAT.prompt) return "done";
    const [name = "", at = "0"] = prompt.split(" ");
    return { calls: [turn === Number(at) && name !== "none" ? load(name) : LOOK] };
  };

  test("end when the answer is known, run only where the skill is, and stay out of the verdict", async () => {
    const { project, model, stdout, trials } = await runOnce(
      script,
      { arms: { baseline: {}, both: { skills: ["skills"] } }, tasks: [CHAT, QUERIES] },
      { ...SKILLS, ...queries(["review 0", "review 4", "review 5", "deploy 0"], ["review 1", "none"]) },
    );
    const byTask = trials.filter(({ task }) => task !== "chat").sort((a, b) => a.task.localeCompare(b.task));
    expect(byTask.map(({ arm, reason, usage }) => [arm, reason, usage.requests, usage.partial])).toEqual([
      ["both", null, 1, false],
      ["both", null, 5, false],
      ["both", "skill: never loaded review", 5, false],
      ["both", "skill: never loaded review (it loaded deploy)", 5, false],
      ["both", "skill: loaded review", 2, false],
      ["both", null, 5, false],
    ]);
    expect(model.requests).toHaveLength(23 + 2);
    const { triggers, comparisons, cells } = project.report();
    expect(comparisons).toMatchObject([{ tasks: 1, pairs: { planned: 1, missing: 0 } }]);
    expect(cells.map(({ trials }) => trials)).toEqual([1, 1]);
    expect(triggers).toMatchObject([
      {
        arm: "both",
        skill: "review",
        recall: { rate: 0.5, prompts: 4, low: expect.closeTo(0.15, 2), high: expect.closeTo(0.85, 2) },
        falseTriggers: { rate: 0.5, prompts: 2 },
        takenBy: [{ skill: "deploy", trials: 1 }],
        missed: ["review-triggers-3", "review-triggers-4"],
        falselyTriggered: ["review-triggers-5"],
        lost: 0,
      },
    ]);
    for (const text of [stdout, project.read("out/report.md"), project.read("out/report.html")]) {
      expect(text).toContain("50% of 4 prompts (15 to 85)");
      expect(text).toContain("the agent loaded deploy (1 trial) in place of review");
    }

    await project.cli(["regrade", "out", "--out", "again"]);
    expect(project.report("again").triggers).toEqual(triggers);
    project.write(queries([], ["review 0"]));
    expect((await project.cli(["regrade", "out", "--out", "third"])).stderr).toContain(
      "a trigger test's gates decide when it ends",
    );
  });

  test("tell apart skills whose bodies are alike, short or empty, and count no timeout as an answer", async () => {
    const long = "Group the commits by their kind, put breaking changes first, and leave out every hash.";
    const bodies = { twin: long, other: `${long}\nAnd more.`, stub: "Done", empty: "" };
    const names = Object.keys(bodies);
    const tasks = [...names, "hang"].map((id) => ({
      id,
      prompt: id,
      timeout: id === "hang" ? "1s" : "1m",
      gates: [{ skill: { never: names.filter((name) => name !== id) } }],
    }));
    const { project, trials, stdout } = await runOnce(
      ({ prompt, turn }) => (prompt === "hang" ? hang : turn === 0 ? { calls: [load(prompt)] } : "Done"),
      {
        concurrency: 2,
        arms: { all: { skills: ["skills"] } },
        tasks: [...tasks, { ...CHAT, gates: [{ skill: { loaded: ["tiwn"] } }] }],
      },
      Object.fromEntries(
        Object.entries(bodies).map(([name, body]) => [
          `skills/${name}/SKILL.md`,
          `---\nname: ${name}\ndescription: Done by ${name}.\n---\n${body}`,
        ]),
      ),
    );
    const loads = trials.map(({ task, outcome, exposure }) =>
      [task, outcome, ...exposure.parts.filter(({ used }) => used).map(({ name }) => name)].join(" "),
    );
    expect(loads.sort()).toEqual([
      "empty pass empty",
      "hang fail",
      "other pass other",
      "stub pass stub",
      "twin pass twin",
    ]);
    expect(project.report().triggers[0]).toMatchObject({ falseTriggers: { rate: 0, prompts: 3 }, lost: 1 });
    expect(stdout).toContain("No arm has the skill that chat asks for");
  });

  test("compare a description with its base", async () => {
    const { project } = await benchOf(
      ({ system }) => (system.includes("how to review") ? { calls: [load("review")] } : "No idea."),
      {
        arms: {
          baseline: {},
          review: { skills: ["skills/review"] },
          before: { extends: "review", ref: "base" },
        },
        tasks: [QUERIES],
      },
      { ...SKILLS, ...queries([..."abcdefgh"], []) },
    );
    commit(project, { ".gitignore": "out\n" });
    git(project, "switch", "--create", "topic");
    commit(project, { "skills/review/SKILL.md": skillFile("review", "description: Helps with things.") });
    expect((await project.run(["--fail-on", "worse"])).exitCode).toBe(1);
    const { comparisons, triggers } = project.report();
    expect(comparisons).toMatchObject([{ baseline: "before", effect: "worse", tasks: 8 }]);
    expect(triggers.map(({ arm, recall }) => [arm, recall?.rate])).toEqual([
      ["review", 0],
      ["before", 1],
    ]);
  });
});

test("a skill gate beside others lets the work go on, and check names what no arm or only one can pass", async () => {
  const gates = [...CHAT.gates, { skill: { loaded: ["review"], never: ["deplyo"] } }];
  const arms = { baseline: {}, both: { skills: ["skills"] } };
  const bench = { arms, tasks: [{ ...CHAT, gates, reference: { answer: "done" } }] };
  const { project, trials } = await runOnce(calling(load("review")), bench, SKILLS);
  expect(trials.map(({ arm, outcome }) => `${arm} ${outcome}`).sort()).toEqual([
    "baseline fail",
    "both pass",
  ]);
  expect(project.report().verdicts[0]?.summary).toContain("since baseline lacks the skill review");
  const { stdout } = await project.cli(["check", "--offline"]);
  expect(stdout).toContain("the reference passes, doing nothing fails");
  expect(stdout).toContain('names the skill "deplyo", which no arm has. Did you mean "deploy"?');
  expect(stdout).toContain("requires a skill that baseline lacks");
});

describe("evals", () => {
  const EVALS = {
    "skills/review/evals/files/a.txt": "input\n",
    "skills/review/evals/evals.json": JSON.stringify({
      evals: [
        {
          id: 1,
          prompt: "Review it.",
          files: ["evals/files/a.txt"],
          expectations: ["The notes say INPUT.", "The notes say quince.", "It read SKILL.md."],
        },
      ],
    }),
  };

  test("are judged one expectation at a time, on the files that were made, and the agent cannot read them", async () => {
    const judge = await startModel(({ prompt }) => {
      const word = /The notes say (\w+)/.exec(prompt)?.[1];
      return JSON.stringify({
        result: prompt.includes(`\n+${word}\n`) ? "PASS" : "FAIL",
        reason: "I looked.",
      });
    });
    const command =
      "tr a-z A-Z < evals/files/a.txt > notes.txt; find ~/.agents/skills . -name '*.json' -o -name '*.md'";
    const { trial, model, stdout } = await runOnce(
      calling(["bash", { command }]),
      {
        judges: { j: { "base-url": judge.url } },
        arms: { review: { skills: ["skills/review"] } },
        tasks: ["skills/*/evals/evals.json"],
      },
      { ...SKILLS, ...EVALS },
    );
    expect(trial.gates.map(({ name, pass }) => [name, pass])).toEqual([
      ["The notes say INPUT.", true],
      ["The notes say quince.", false],
    ]);
    expect(model.requests.at(-1)?.results[0]?.trim()).toMatch(/^\S+\/review\/SKILL.md$/);
    expect(stdout).toContain('such as "It read SKILL.md.". 1 of those went ungraded');
  });

  test("are found by init, also for a skill at the root", async () => {
    const files = { ...SKILLS, ...EVALS, ...queries(["a"], []) };
    const project = new Project(
      Object.fromEntries(
        Object.entries(files).map(([path, text]) => [path.replace("skills/review/", ""), text]),
      ),
    );
    const flags = ["--model", "m", "--base-url", "http://127.0.0.1:1/v1", "--action", "a/b@v1"];
    expect((await project.cli(["init", ...flags])).exitCode).toBe(0);
    expect(parse(project.read("liftbench.yaml"))).toMatchObject({
      judges: { m: { "base-url": "http://127.0.0.1:1/v1" } },
      arms: { review: { skills: ["."] }, "review-before": { ref: "base" } },
      tasks: ["evals/evals.json", "evals/triggers.json"],
    });
    expect(project.has("liftbench")).toBe(false);
  });
});
