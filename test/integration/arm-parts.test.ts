import { describe, expect, test } from "vitest";
import { DIALECTS, type Dialect, PRIVATE, runAgent } from "../support/agents.js";
import { pluginFiles, RULES, skillFile } from "../support/arm-parts.js";
import { calling, type Script } from "../support/model.js";
import { CHAT, coding } from "../support/project.js";

const tasks = [coding([{ run: "true" }])];
const claude = DIALECTS.find(({ agent }) => agent === "claude") as Dialect;
const endings = (trials: { outcome: string; reason: string | null }[]) =>
  trials.map(({ outcome, reason }) => reason ?? outcome);

describe.each(DIALECTS)("$agent", (dialect) => {
  const { agent, memory, shell, skill, mcp } = dialect;

  test("gets an arm's files, programs, variables and pack, and the baseline gets none", async () => {
    const ours = { files: { [memory]: memory }, path: "bin", env: { FROB_TOKEN: "t" }, skills: "pack" };
    const { project, trials, model } = await runAgent(
      dialect,
      calling(shell("frob"), skill("plan")),
      { arms: { baseline: { files: { [memory]: null } }, ours }, tasks },
      {
        [memory]: `${RULES}\n@docs/style.md\n`,
        "docs/style.md": "Use serifs in every heading.",
        [`fixture/${memory}`]: RULES.replace(/Run the.*\n/, ""),
        "bin/frob": '#!/bin/sh\necho "frobbed with $FROB_TOKEN."',
        "pack/plan/SKILL.md": skillFile("plan"),
        "pack/debug/SKILL.md": skillFile("debug"),
      },
    );
    expect(endings(trials)).toEqual(["pass", "pass"]);
    const marks = [
      "three spaces",
      "linter before",
      "frobbed with t.",
      "how to debug",
      "secret steps of plan",
      "serifs",
    ];
    const seen = model.requests
      .filter(({ turn }) => turn === 2)
      .map(({ body }) => marks.filter((mark) => JSON.stringify(body).includes(mark)));
    const followsImports = ["claude", "gemini"].includes(agent);
    expect(seen.sort()).toEqual([[], followsImports ? marks : marks.slice(0, -1)]);
    const { exposure, diff } = trials.find(({ arm }) => arm === "ours") ?? expect.fail();
    expect(exposure.parts.filter(({ used }) => used).map(({ name }) => name)).toEqual(
      expect.arrayContaining(["plan", memory, "frob"]),
    );
    expect(exposure.parts.filter(({ caveat }) => caveat)).toEqual([]);
    expect(diff).toMatchObject({ files: 0 });
    expect(project.report().cells[1]?.used).toEqual({ count: 1, of: 1 });
  });

  test("loads an arm's file in a task without a fixture, and nothing from above it", async () => {
    const { trial, sent } = await runAgent(
      dialect,
      () => "done",
      { arms: { a: { files: { [memory]: memory } } } },
      { [memory]: RULES },
    );
    expect(trial).toMatchObject({ outcome: "pass", exposure: { used: true } });
    expect(sent).not.toContain(PRIVATE);
  });

  test("is graded with a pack too large for it to describe", async () => {
    const long = (index: number) =>
      `description: ${`Handles the chores of kind ${index} with great care. `.repeat(20)}`;
    const pack = Array.from({ length: 80 }, (_, index) => [
      `pack/s${index}/SKILL.md`,
      skillFile(`s${index}`, long(index)),
    ]);
    const { trial, project } = await runAgent(
      dialect,
      () => "done",
      { arms: { a: { skills: "pack" } }, tasks },
      Object.fromEntries(pack),
    );
    expect(endings([trial])).toEqual(["pass"]);
    const hasBudget = ["claude", "codex"].includes(agent);
    expect(/without a description/.test(project.report().notes.join())).toBe(hasBudget);
  });

  test("uses a plugin's skills and servers", async () => {
    const { trial } = await runAgent(
      dialect,
      calling(skill(agent === "claude" ? "kit:plan" : "plan"), [mcp("plugin_kit_own", "count"), {}]),
      { arms: { a: { plugins: "kit" } }, tasks },
      pluginFiles(),
    );
    expect(endings([trial])).toEqual(["pass"]);
    const { parts } = trial.exposure;
    expect(parts.filter(({ used, kind }) => used && kind !== "hook").map(({ name }) => name)).toEqual([
      "plugin:kit:own",
      "kit:plan",
    ]);
    expect(parts.filter(({ caveat }) => caveat === "unsupported")).toHaveLength(agent === "claude" ? 0 : 4);
  });
});

describe("Claude Code", () => {
  test("loads a plugin whole, and the report names the hook that fired and the subagent that ran", async () => {
    const start = {
      subagent_type: "kit:helper",
      description: "Chores",
      prompt: "Do chores.",
      run_in_background: false,
    };
    const script: Script = ({ turn, system }) =>
      turn > 0 || system.includes("helper of kit") ? "done" : { calls: [["Agent", start]] };
    const { trials, project, model } = await runAgent(
      claude,
      script,
      {
        arms: { baseline: {}, kit: { plugins: "kit" } },
        tasks: [coding([{ run: "true" }], { prompt: "/kit:ship it" })],
      },
      pluginFiles(),
    );
    expect(endings(trials)).toEqual(["pass", "pass"]);
    const first = model.requests.filter(
      ({ turn, system }) => turn === 0 && !system.includes("helper of kit"),
    );
    expect(first.map(({ body }) => JSON.stringify(body).includes("Greetings from the hook")).sort()).toEqual([
      false,
      true,
    ]);
    expect(project.report().comparisons[0]?.notes).toEqual(
      expect.arrayContaining([
        "Hooks fired in the trials of kit: kit:SessionStart in 1 of 1. Never fired: kit:PreToolUse.",
        "Subagents used in the trials of kit: kit:helper in 1 of 1.",
        "Commands used in the trials of kit: kit:ship in 1 of 1.",
      ]),
    );
  });

  test("names a hook that fails", async () => {
    const files = { ...pluginFiles(), "kit/hooks/start.sh": "exit 1" };
    const { project } = await runAgent(claude, () => "done", { arms: { a: { plugins: "kit" } } }, files);
    expect(project.report().notes.join()).toContain("the hook kit:SessionStart reported an error");
  });

  test("runs a skill that only a slash command starts", async () => {
    const { trial } = await runAgent(
      claude,
      () => "done",
      { arms: { a: { skills: "deploy" } }, tasks: [{ ...CHAT, prompt: "/deploy now" }] },
      { "deploy/SKILL.md": skillFile("deploy", "description: Deploys.\ndisable-model-invocation: true") },
    );
    expect(trial).toMatchObject({ outcome: "pass", exposure: { offered: true, used: true } });
  });
});
