import { describe, expect, test } from "vitest";
import { benchOf, runOnce } from "../../support/project.js";

/** A program that stands in for a missing or broken one, first on the PATH. */
async function withProgram(name: string, script: string, bench: object) {
  const { project } = await benchOf(() => "done", bench, { [`bin/${name}`]: `#!/bin/sh\n${script}\n` });
  return { project, ...(await project.run([], { PATH: `${project.path("bin")}:${process.env.PATH}` })) };
}

describe("agents and the sandbox, before any trial", () => {
  test("an arm's agent goes before the model's, so that two agents can be compared", async () => {
    const { trials } = await runOnce(() => "no", {
      arms: { baseline: null, own: { agent: { command: "echo done" } } },
    });
    expect(trials.map((trial) => `${trial.agent?.name} ${trial.outcome}`).sort()).toEqual([
      "builtin fail",
      "command pass",
    ]);
  });

  test("a missing CLI gets its install command", async () => {
    const { exitCode, stderr } = await runOnce(() => "", { agent: "codex" }, {}, { PATH: "/nowhere" });
    expect(exitCode).toBe(3);
    expect(stderr).toMatch(/^codex is not installed. Run: npm install -g @openai\/codex@/);
  });

  test("an untested version gets a warning, and is recorded", async () => {
    const { stderr, project } = await withProgram("opencode", "echo 0.0.1", {
      agent: "opencode",
      retries: 0,
    });
    expect(stderr).toContain("Warning: opencode 0.0.1 has not been tested");
    expect(JSON.parse(project.read("out/run.json")).versions.opencode).toBe("0.0.1");
    expect(project.trials()[0]?.outcome).toBe("error");
  });

  test("a subscription's token goes to no agent but Claude Code", async () => {
    const models = { m: { provider: "anthropic", "api-key-env": "CLAUDE_CODE_OAUTH_TOKEN" } };
    expect(await runOnce(() => "", { models })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("for Claude Code alone"),
    });
  });

  const BROKEN = "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1";
  test("without a working bubblewrap, auto warns once and marks the report", async () => {
    const { stderr, project } = await withProgram("bwrap", BROKEN, { sandbox: "auto", repeats: 2 });
    expect(stderr.match(/without a sandbox.*(AppArmor|Linux)/g)).toHaveLength(1);
    expect(project.report()).toMatchObject({
      cells: [{ passed: 2 }],
      notes: [expect.stringContaining("no sandbox")],
    });
  });

  test.each([{ sandbox: "required" }, { sandbox: "auto", network: "none" }])(
    "and %j refuses",
    async (bench) => {
      const { exitCode, stderr, project } = await withProgram("bwrap", BROKEN, bench);
      expect(exitCode).toBe(3);
      expect(project.trials()).toEqual([]);
      expect(stderr).toContain("needs a sandbox");
    },
  );
});
