import { describe, expect, test } from "vitest";
import { skillFile } from "../../support/arm-parts.js";
import { calling, type Script } from "../../support/model.js";
import { benchOf, CHAT, notesServer, runOnce } from "../../support/project.js";
import { commit, git } from "../../support/repository.js";

const TASKS = [..."abcdefgh"].map((id) => ({
  id,
  prompt: `Note ${id}.`,
  gates: [{ tools: { called: [{ name: "add_note", ok: true }] } }],
}));

/** It picks the tool whose description says that it adds a note, and otherwise searches. */
const byDescription: Script = ({ turn, body, prompt }) => {
  if (turn > 0) return "done";
  return {
    calls: [[JSON.stringify(body).includes("Adds a note") ? "s__add_note" : "s__search", { text: prompt }]],
  };
};

test("against a base, the report first names the changed tool and the one that was called in its place", async () => {
  const arms = (env: object) => ({
    notes: { mcp: { s: { ...notesServer(), env } } },
    before: { extends: "notes", ref: "base" },
  });
  const { project, save } = await benchOf(byDescription, { arms: arms({}), tasks: TASKS, concurrency: 2 });
  commit(project, { ".gitignore": "out\n" });
  git(project, "switch", "--create", "topic");
  save({ arms: arms({ ADD_NOTE: "Does things." }) });
  commit(project);
  const { stdout } = await project.run();
  const moved = "In 8 of 8 pairs, notes called search where before called add_note.";
  expect(project.read("out/report.md").split("\n").slice(0, 9)).toEqual([
    expect.stringMatching(/^\*\*WORSE/),
    "",
    expect.stringMatching(/^Against before/),
    "",
    "#### notes against before, on m",
    "",
    '- The description of add_note changed from "Adds a note." to "Does things."',
    `- ${moved}`,
    "",
  ]);
  for (const text of [stdout, project.read("out/report.html")]) {
    expect(text).toContain(moved);
    expect(text).toContain("Tools of s (3, of which 1 never called)");
  }
  expect(project.trials().find(({ arm }) => arm === "notes")?.reason).toBe(
    "tools: never called add_note with success (it called search)",
  );
});

describe("tasks that favour an edit over its base", () => {
  const exporting = (more: object) =>
    [..."stuvwxyz"].map((id) => ({ id, prompt: `Export ${id}.`, gates: [{ run: "true" }], ...more }));
  const NEEDS_TOOL = exporting({ gates: [{ tools: { called: ["export_all"] } }] });
  /** It exports if it can, and its answer says so. */
  const script: Script = (request) => {
    if (!request.prompt.startsWith("Export")) return byDescription(request);
    if (request.turn > 0) return "Exported.";
    return request.tools.includes("s__export_all") ? { calls: [["s__export_all", {}]] } : "I cannot.";
  };
  async function edit(tasks: object[], base: object, edited: object) {
    const arms = ({ env, ...rest }: { env?: object }) => ({
      notes: { mcp: { s: { ...notesServer(), env, reuse: true } }, ...rest },
      before: { extends: "notes", ref: "base" },
    });
    const { project, save } = await benchOf(script, { arms: arms(base), tasks });
    commit(project, { ".gitignore": "out\n" });
    git(project, "switch", "--create", "topic");
    save({ arms: arms(edited) });
    const { exitCode } = await project.run(["--fail-on", "worse"]);
    return { project, exitCode, comparison: project.report().comparisons[0] };
  }
  const NO_EXPORT = { without: ["export_all"] };

  test("hide no regression elsewhere, and the broken tool is not called unused", async () => {
    const { project, exitCode, comparison } = await edit([...TASKS, ...NEEDS_TOOL], NO_EXPORT, {
      env: { ADD_NOTE: "Does things." },
    });
    expect(exitCode).toBe(1);
    expect(comparison).toMatchObject({ effect: "worse", tasks: 8, leftOut: [..."stuvwxyz"] });
    expect(comparison?.summary).toMatch(/leaves out 8 tasks .* since before lacks the tool export_all/);
    expect(project.report().cells.map(({ unused }) => unused)).toEqual([null, null]);
    expect(project.read("out/badge.svg")).toContain("WORSE");
  });

  test.each([
    ["a gate requires a new tool", NEEDS_TOOL, NO_EXPORT, {}],
    [
      "the reference calls a new tool",
      exporting({ gates: [{ answer: { includes: ["Exported"] } }], reference: { calls: ["export_all"] } }),
      NO_EXPORT,
      {},
    ],
    [
      "a gate forbids a tool that is gone",
      exporting({ gates: [{ tools: { never: ["export_all"] } }] }),
      {},
      NO_EXPORT,
    ],
  ])("show no gain when %s", async (_, tasks, base, edited) => {
    const { comparison } = await edit(tasks, base, edited);
    expect(comparison).toMatchObject({ effect: "unclear", ground: "no fair task", tasks: 0 });
    expect(comparison?.headline).toMatch(/^Add tasks that both versions can pass/);
  });

  test("still count if the edit fails them", async () => {
    const tasks = exporting({
      gates: [{ answer: { excludes: ["Exported"] } }],
      reference: { calls: ["export_all"] },
    });
    expect((await edit(tasks, NO_EXPORT, {})).comparison).toMatchObject({ effect: "worse", leftOut: [] });
  });
});

describe("each tool and skill", () => {
  const files = {
    "skills/review/SKILL.md": skillFile("review"),
    "skills/deploy/SKILL.md": skillFile("deploy"),
  };
  const full = { mcp: { s: notesServer() }, skills: ["skills"] };

  test("has a row, the unused ones get a lean arm, and that arm runs without them", async () => {
    const script = calling(
      ["s__add_note", {}],
      ["s__add_note", { text: "a" }],
      ["skill", { name: "review" }],
    );
    const usage = { prompt_tokens: 490, completion_tokens: 10 };
    const { project, model, save } = await benchOf(
      async (request) => ({ ...Object(request.turn < 3 ? await script(request) : { text: "done" }), usage }),
      { arms: { full } },
      files,
    );
    await project.run();
    const [{ tools, skills, unused } = expect.fail()] = project.report().cells;
    expect(tools).toMatchObject([
      { name: "add_note", calls: 2, errors: 1, commonestError: "A note needs a text.", resultTokens: 8 },
      { name: "search", calls: 0, errors: 0, resultTokens: 0 },
      { name: "export_all", calls: 0 },
    ]);
    expect(skills).toMatchObject([
      { name: "deploy", calls: 0 },
      { name: "review", calls: 1 },
    ]);
    const wasted = [tools[1], tools[2], skills[0]].reduce(
      (total, row) => total + Number(row?.schemaTokens),
      0,
    );
    expect(unused).toEqual({
      names: ["search", "export_all", "deploy"],
      tokensPerRequest: wasted,
      share: wasted / 500,
    });
    const report = project.read("out/report.md");
    expect(report).toContain("full-lean: {extends: full, without: [search, export_all, deploy]}");
    expect(report).toMatch(/^\*\*Pass rate 100%:\*\* full passed 1 of 1 trial on m\./);
    expect(project.read("out/badge.svg")).toContain("100% pass");

    save({ arms: { full, twin: { extends: "full", instructions: "Be brief." } } });
    expect((await project.run()).stdout.match(/\w+-lean:/g)).toEqual(["full-lean:"]);

    save({ arms: { full, lean: { extends: "full", without: ["s__search", "export*", "deploy"] } } });
    await project.run();
    const { tools: offered, system } = model.requests.at(-1) ?? expect.fail();
    expect(offered).toEqual(["skill", "s__add_note"]);
    expect(system).not.toContain("deploy");
    expect(project.trials().at(-1)).toMatchObject({ arm: "lean", outcome: "pass" });
  });

  test("a name in `without` that takes nothing out is refused", async () => {
    const { exitCode, stderr } = await runOnce(
      () => "",
      { arms: { lean: { ...full, without: ["export_al"] } } },
      files,
    );
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/liftbench.yaml:\d+: "without" names "export_al".*Did you mean "export_all"/);
  });

  test("a gate that needs a tool which one arm lacks is called unfair, and one that it only left unused is not", async () => {
    const needing = (name: string) => ({
      ...CHAT,
      id: name,
      prompt: name,
      gates: [{ tools: { called: [name] } }],
    });
    const { project } = await runOnce(calling(["s__export_all", {}]), {
      arms: { baseline: { mcp: full.mcp, without: ["export_all"] }, full: { mcp: full.mcp } },
      tasks: [needing("export_all"), needing("search")],
    });
    expect(project.report().comparisons[0]?.unfair).toEqual([
      { arm: "baseline", lacks: "the tool export_all", favours: "full", tasks: ["export_all"] },
    ]);
    expect(project.read("out/report.md").split("\n")[2]).toContain("the comparison is unfair");
  });
});
