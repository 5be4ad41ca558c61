import { describe, expect, test } from "vitest";
import { pluginFiles, skillFile } from "../../support/arm-parts.js";
import { calling } from "../../support/model.js";
import { benchOf, CHAT, coding, runOnce } from "../../support/project.js";
import { commit } from "../../support/repository.js";

const PACK = {
  "pack/skills/plan/SKILL.md": skillFile("plan"),
  "pack/skills/post/SKILL.md": skillFile("post", "description: Posts to the #releases channel."),
  "pack/skills/deploy/SKILL.md": skillFile("deploy", "disable-model-invocation: true"),
};

describe("a pack of skills", () => {
  test("is one change, and the report says which skills were used and which arrived cut", async () => {
    const { project, stdout, stderr, model } = await runOnce(
      calling(["skill", { name: "plan" }]),
      { arms: { baseline: {}, pack: { skills: "pack" } } },
      PACK,
    );
    expect(project.report().cells[1]).toMatchObject({ passed: 1, used: { count: 1, of: 1 } });
    expect(model.requests.map(({ system }) => system).join()).not.toContain("deploy");
    expect(stderr).toContain('YAML takes "#releases channel." for a comment');
    expect(stdout).toContain(
      "Skills used in the trials of pack: plan in 1 of 1. Never used: deploy and post.",
    );
    expect(stdout).toContain("the skill deploy did not run");
    expect(stdout).not.toContain("unverified");
    expect((await project.cli(["check", "--offline"])).stdout).toContain("changes the skills in pack");
  });

  test("a skill that only a slash command starts is valid when it ran", async () => {
    const tasks = [{ ...CHAT, prompt: "/deploy now" }];
    const { trial } = await runOnce(
      () => "done",
      { arms: { a: { skills: "pack/skills/deploy" } }, tasks },
      PACK,
    );
    expect(trial).toMatchObject({ outcome: "pass", exposure: { offered: true, used: true } });
  });
});

describe("a plugin, on an agent other than Claude Code", () => {
  test("gives its skills and servers, counts as one change, and has the rest named", async () => {
    const { project, stdout, stderr, model } = await runOnce(
      calling(["skill", { name: "kit:plan" }], ["plugin_kit_own__count", {}]),
      { arms: { baseline: {}, kit: { plugins: "kit" } } },
      pluginFiles(),
    );
    expect(model.requests.flatMap(({ results }) => results).join()).toMatch(
      /See \/.*\/\.plugins\/kit\/hooks.*count 1/s,
    );
    expect(project.report().cells[1]).toMatchObject({ passed: 1, used: { count: 1, of: 1 } });
    expect(stderr).toContain("runs without the hook kit:SessionStart");
    expect(stdout).toMatch(
      /ran without the hooks kit:SessionStart and kit:PreToolUse, the subagent kit:helper and the command kit:ship/,
    );
    expect((await project.cli(["check", "--offline"])).stdout).toContain("changes the plugin kit");
    project.write({ "kit/hooks/start.sh": "echo Changed" });
    expect((await project.run()).stderr).toContain('the arm "kit" (its plugins)');
  });

  test("stops the run if that agent can use none of it", async () => {
    const files = { "kit/.claude-plugin/plugin.json": '{"name": "kit"}', "kit/commands/ship.md": "Ship it." };
    const { project, model } = await benchOf(
      () => "done",
      { arms: { baseline: {}, kit: { plugins: "kit" } } },
      files,
    );
    expect((await project.run()).stderr).toContain("has nothing that the agent builtin can use");
    expect(model.requests).toEqual([]);
  });

  test("at the root of the repository, brings no hidden test along, from the base either", async () => {
    const arms = { kit: { plugins: "." }, before: { extends: "kit", ref: "HEAD" } };
    const { project, model } = await benchOf(
      calling(["bash", { command: "cd ~/.plugins/kit && echo $(ls)" }]),
      { arms, tasks: [coding([{ run: "true" }], { hidden: "answers" })], "share-prefix": false },
      { ...pluginFiles("."), "answers/test.sh": "true" },
    );
    commit(project);
    await project.run();
    expect(model.requests.flatMap(({ results }) => results)).toEqual(
      Array(2).fill("agents commands fixture hooks server.sh skills\n"),
    );
  });
});
