import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { loadBench } from "../../../src/bench/load.js";
import { entryForTrial, resolveArm } from "../../../src/bench/resolve-servers.js";
import { allowanceOf } from "../../../src/mcp/server-tools.js";
import { Secrets } from "../../../src/system/secrets.js";
import { pluginFiles, skillFile } from "../../support/arm-parts.js";
import { CHAT, type Files, Project } from "../../support/project.js";

const simulated = { provider: "simulated" };

function load(arms: object, files: Files = {}, models: object = { m: simulated }) {
  const project = new Project({ ...files, "liftbench.yaml": stringify({ models, arms, tasks: [CHAT] }) });
  return { bench: loadBench(project.folder), project };
}

/** The entries that a trial would start, with the project's folder written as ROOT. */
function serversOf(file: string, content: object | string, files: Files = {}) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  const { bench, project } = load({ a: { mcp: file } }, { ...files, [file]: text });
  const { servers } = resolveArm(bench.baseline, bench.tasks, { API_KEY: "k" }, new Secrets());
  bench.problems.throwIfAny();
  const entries = servers.map((server) => [server.name, entryForTrial(server, "WORK")]);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)).replaceAll(project.folder, "ROOT"));
}

describe("another client's server file", () => {
  const node = { command: "node", args: ["s.js"] };

  test.each<[string, string, object | string, object]>([
    [
      "a plugin",
      "p/.mcp.json",
      { s: { command: "${CLAUDE_PLUGIN_ROOT}/run" } },
      { command: "ROOT/p/run", cwd: "ROOT/p" },
    ],
    [
      "Claude Desktop",
      "desktop.json",
      {
        globalShortcut: "",
        mcpServers: { s: { ...node, description: "A", autoApprove: [] }, off: { disabled: true } },
      },
      { ...node, cwd: "ROOT" },
    ],
    [
      "VS Code",
      ".vscode/mcp.json",
      `// A comment.\n${JSON.stringify({
        inputs: [{ id: "api-key" }],
        servers: {
          s: {
            type: "stdio",
            command: "node",
            args: ["${workspaceFolder}${/}s.js", "${workspaceFolder}"],
            env: { KEY: "${input:api-key}", PORT: 80 },
            envFile: "${workspaceFolder}/vars",
            dev: { watch: "*.js" },
          },
        },
      })}`,
      {
        type: "stdio",
        command: "node",
        args: ["ROOT/s.js", "WORK"],
        env: { A: "b", KEY: "k", PORT: "80" },
        cwd: "ROOT",
      },
    ],
    [
      "VS Code's settings",
      "settings.json",
      { "editor.tabSize": 2, mcp: { servers: { s: node } } },
      { ...node, cwd: "ROOT" },
    ],
    [
      "Cursor",
      ".cursor/mcp.json",
      {
        mcpServers: {
          s: { url: "http://h.invalid", headers: { K: "${env:API_KEY}" }, env: {}, type: "streamableHttp" },
        },
      },
      { url: "http://h.invalid", headers: { K: "k" } },
    ],
    [
      "opencode",
      "opencode.json",
      {
        theme: "dark",
        mcp: {
          s: {
            type: "local",
            command: ["node", "s.js"],
            environment: { K: "{env:API_KEY}", V: "{file:vars}" },
            timeout: 5,
          },
          off: { type: "remote", url: "http://h.invalid", enabled: false },
        },
      },
      { ...node, env: { K: "k", V: "A=b" }, cwd: "ROOT" },
    ],
  ])("of %s", (_, file, content, entry) => {
    expect(serversOf(file, content, { vars: "A=b\n" })).toEqual({ s: entry });
  });

  test("of Gemini CLI, with the lists that turn servers off", () => {
    const settings = {
      mcpServers: { a: node, b: node, c: node },
      mcp: { allowed: ["a", "b"], excluded: ["b"] },
    };
    expect(Object.keys(serversOf("settings.json", settings))).toEqual(["a"]);
  });

  test.each<[object, object, string[]]>([
    [{ tools: ["read"] }, {}, ["read"]],
    [{ tools: ["*"], disabledTools: ["drop"] }, {}, ["read", "write"]],
    [{ includeTools: ["read", "drop"], excludeTools: ["drop"] }, {}, ["read"]],
    [{}, { tools: { "s_*": false, s_write: true, "other_*": true, bash: false } }, ["write"]],
    [{}, { permission: { s_drop: "deny", edit: "deny" } }, ["read", "write"]],
  ])("keeps only the tools that %j and %j allow", (keys, top, allowed) => {
    const { s } = serversOf("c.json", { ...top, mcp: { s: { ...node, ...keys } } });
    expect(["read", "write", "drop"].filter(allowanceOf(s.tools))).toEqual(allowed);
  });

  test.each<[object, RegExp]>([
    [{ mcpServers: { s: { comand: "node" } } }, /c\.json:1: A server needs a way/],
    [{ mcpServers: { s: { ...node, disabled: true } } }, /names no server that is turned on/],
    [{ servers: { s: { ...node, env: { K: "${input:other-key}" } } } }, /The variable OTHER_KEY is not set/],
  ])("is refused for %j", (content, message) => {
    expect(() => serversOf("c.json", content)).toThrow(message);
  });
});

describe("skills", () => {
  const files = Object.fromEntries(
    ["pack/skills/a", "pack/skills/.group/b", "pack/skills/a/examples/inner", "pack/template"].map(
      (folder) => [`${folder}/SKILL.md`, skillFile(folder.split("/").at(-1) ?? "")],
    ),
  );

  test.each([
    ["pack", ["a", "b"]],
    ["pack/skills", ["a", "b"]],
    ["pack/skills/*", ["a", "b"]],
    ["pack/*/SKILL.md", ["template"]],
    ["pack/skills/{a,none}", ["a"]],
  ])("%s names %j", (skills, names) => {
    expect(
      load({ a: { skills } }, files)
        .bench.baseline.skills.map(({ name }) => name)
        .sort(),
    ).toEqual(names);
  });
});

test("an arm that extends another replaces its plugin, files and variables by name", () => {
  const parent = { plugins: "kit", files: { "d/a": "x", b: "x" }, env: { A: "1", B: "1" }, path: "one" };
  const child = { extends: "parent", plugins: "next", files: { d: null }, env: { A: "2" }, path: "two" };
  const next = { "next/.claude-plugin/plugin.json": '{"name": "kit"}', x: "" };
  expect(load({ parent, child }, { ...pluginFiles(), ...next }).bench.arms[1]).toMatchObject({
    plugins: [{ hooks: [] }],
    skills: [],
    servers: [],
    files: [{ path: "b" }, { path: "d", source: null }],
    env: [{ value: "2" }, { value: "1" }],
    path: [{ name: "two" }, { name: "one" }],
  });
});

test.each<[object, string[]]>([
  [{ baseline: {}, small: { model: "b" } }, ["a", "c"]],
  [{ baseline: { model: "b" }, x: { model: "a" }, y: { model: "c" }, z: {} }, ["b"]],
])("the arms %j are compared on %j", (arms, names) => {
  const { bench } = load(arms, {}, { a: simulated, b: simulated, c: simulated });
  expect(bench.models.map(({ name }) => name)).toEqual(names);
});

test.each<[object, RegExp]>([
  [{ files: { "../x": null } }, /"\.\.\/x" is not a path within the workspace/],
  [{ files: { ".git/config": null } }, /not a path within the workspace/],
  [{ files: { x: "missing.md" } }, /The file "missing\.md" does not exist/],
  [{ env: { PATH: "x" } }, /List the folders under "path"/],
  [{ plugins: "." }, /has no \.claude-plugin\/plugin\.json/],
  [{ skills: "none/*" }, /holds no SKILL\.md/],
  [{ model: "n" }, /"models" has no entry "n"/],
  [{ mcp: { s: { command: "node", disabled: true } } }, /Unknown key "disabled"/],
])("the arm %j is refused", (arm, message) => {
  expect(() => load({ arm })).toThrow(message);
});
