import { describe, expect, test } from "vitest";
import { benchOf, CHAT, type Files, testServer } from "../../support/project.js";

const SERVER = `await import(${JSON.stringify(testServer("").args[0])});\n`;
const WRAPPER = `#!/bin/sh\nexec "${process.execPath}" server/index.mjs plain\n`;

async function afterOneRun(server: object, files: Files, env = {}) {
  const parts = await benchOf(() => "done", { arms: { only: { mcp: { s: server } } } }, files);
  expect((await parts.project.run([], env)).exitCode).toBe(0);
  return parts;
}

describe("a resume", () => {
  test.each<[string, object, string]>([
    ["a file that no import names", { command: "node", args: ["server/index.mjs"] }, "server/pkg/util.py"],
    ["a folder's index", { command: "node", args: ["server"] }, "server/index.mjs"],
    ["an executable", { command: "./bin/serve" }, "bin/serve"],
  ])("is refused after a change to %s, and loses nothing", async (_, server, changed) => {
    const { project } = await afterOneRun(server, {
      "server/package.json": '{"main": "index.mjs"}',
      "server/index.mjs": SERVER,
      "server/pkg/util.py": "",
      "bin/serve": WRAPPER,
    });
    const before = project.everything();
    project.write({ [changed]: `${project.read(changed)}\n\n` });
    expect(await project.run(["--repeats", "2"])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(`its code: ${changed}`),
    });
    expect(project.everything()).toBe(before);
  });

  test("is refused when the same command offers other tools", async () => {
    const { project } = await afterOneRun(
      { command: "node", args: ["server.mjs"] },
      {
        "server.mjs": `process.argv[2] = (await import("node:fs")).readFileSync("mode", "utf8");\n${SERVER}`,
        mode: "plain",
      },
    );
    project.write({ mode: "paged" });
    expect((await project.run(["--repeats", "2"])).stderr).toContain('its server "s" has other tools');
    expect(project.trials()).toHaveLength(1);
  });

  test("goes on after a change to a data file, which the report names", async () => {
    const files = { "server.mjs": SERVER, "notes.json": "[]" };
    const { project } = await afterOneRun({ command: "node", args: ["server.mjs"] }, files);
    project.write({ "notes.json": "[1]" });
    await project.run(["--repeats", "2"]);
    expect(project.trials()).toHaveLength(2);
    expect(project.report().notes).toContainEqual(expect.stringContaining("notes.json changed"));
  });

  test("counts a renamed task once", async () => {
    const { project, save } = await benchOf(() => "done");
    await project.run();
    save({ tasks: [{ ...CHAT, id: "talk" }] });
    await project.run();
    expect(project.report().cells).toMatchObject([{ trials: 1 }]);
    expect(project.report().notes).toContainEqual(expect.stringContaining("The trials of chat are left out"));
  });

  test("waits for a run on another machine", async () => {
    const { project } = await benchOf(() => "done", {}, { "out/.lock": '["elsewhere", 1, "0"]' });
    expect(await project.run()).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Process 1 on elsewhere is writing"),
    });
  });
});

test("a file that joins two runs is refused", async () => {
  const { project } = await benchOf(() => "done");
  await Promise.all(["a", "b"].map((out) => project.cli(["run", "--out", out])));
  project.write({ "both.jsonl": project.read("a/trials.jsonl") + project.read("b/trials.jsonl") });
  expect(await project.cli(["report", "both.jsonl"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/both.jsonl:2: .* joins two runs/),
  });
});
