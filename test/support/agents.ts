import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import type { Trial } from "../../src/results/trial.js";
import type { Call, Script } from "./model.js";
import { benchOf, type Files, testServer } from "./project.js";
import { toolFolder } from "./real-model.js";

/** What a model must know to drive one agent. */
export interface Dialect {
  agent: "opencode" | "claude" | "codex" | "gemini";
  /** The file of instructions that it reads in a repository. */
  memory: string;
  shell(command: string): Call;
  /** With the agent's own tool for files, where it has one. */
  create(path: string, line: string): Call;
  skill(name: string): Call;
  mcp(server: string, tool: string): string;
}

const codexShell = (cmd: string): Call => ["exec_command", { cmd }];

export const DIALECTS: Dialect[] = [
  {
    agent: "opencode",
    memory: "AGENTS.md",
    shell: (command) => ["bash", { command, description: "Run it" }],
    create: (filePath, line) => ["write", { filePath, content: `${line}\n` }],
    skill: (name) => ["skill", { name }],
    mcp: (server, tool) => `${server}_${tool}`,
  },
  {
    agent: "claude",
    memory: "CLAUDE.md",
    shell: (command) => ["Bash", { command }],
    create: (file_path, line) => ["Write", { file_path, content: `${line}\n` }],
    skill: (skill) => ["Skill", { skill }],
    mcp: (server, tool) => `mcp__${server}__${tool}`,
  },
  {
    agent: "codex",
    memory: "AGENTS.md",
    shell: codexShell,
    create: (path, line) =>
      codexShell(`apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+${line}\n*** End Patch\nEND`),
    skill: (name) => codexShell(`cat ~/.agents/skills/${name}/SKILL.md`),
    mcp: (server, tool) => `mcp__${server}__${tool.replaceAll("-", "_")}`,
  },
  {
    agent: "gemini",
    memory: "GEMINI.md",
    shell: (command) => ["run_shell_command", { command }],
    create: (file_path, line) => ["write_file", { file_path, content: `${line}\n` }],
    skill: (name) => ["activate_skill", { name }],
    mcp: (server, tool) => `mcp_${server}_${tool}`,
  },
];

/** A word in everything of the operator's that an agent could pick up. */
export const PRIVATE = "operators-own";

const OPERATORS_FILES = {
  ...Object.fromEntries(
    ["AGENTS.md", "CLAUDE.md", "CLAUDE.local.md", "GEMINI.md"]
      .concat(".claude/CLAUDE.md", ".claude/rules/a.md", ".codex/AGENTS.md", ".gemini/GEMINI.md")
      .map((name) => [name, `This is ${PRIVATE} ${name}.\n`]),
  ),
  ...Object.fromEntries(
    [".agents", ".claude", ".codex", ".gemini", ".opencode"].map((folder) => [
      `${folder}/skills/mine/SKILL.md`,
      `---\nname: mine\ndescription: This is ${PRIVATE} skill in ${folder}.\n---\nNothing.\n`,
    ]),
  ),
  ".mcp.json": JSON.stringify({ mcpServers: { [PRIVATE]: testServer("plain") } }),
  ".claude/settings.json": JSON.stringify({ env: { MINE: PRIVATE } }),
  ".claude/agents/mine.md": `---\nname: mine\ndescription: This is ${PRIVATE} agent.\n---\nNothing.\n`,
  ".env": `MINE=${PRIVATE}\n`,
  ".gemini/.env": `MINE=${PRIVATE}\n`,
};

/** Runs a bench on the real CLI, for an operator whose home, and whose repository around TMPDIR, are full of traps. */
export async function runAgent(
  { agent }: Dialect,
  script: Script,
  { model: entry, ...bench }: { model?: object; [key: string]: unknown },
  files: Files = {},
  env = {},
) {
  const { model, project, save } = await benchOf(
    script,
    { agent, timeout: "2m", sandbox: "required", ...bench },
    files,
  );
  for (const folder of [project.home, project.tmp]) {
    for (const [name, content] of Object.entries(OPERATORS_FILES)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  }
  await execa("git", ["init", "--quiet", project.tmp]);
  save({ models: { m: { "base-url": model.url, ...entry } } });
  const PATH = `${toolFolder("agents")}/node_modules/.bin:${toolFolder("sandbox")}/bin:${process.env.PATH}`;
  const { stderr } = await project.run([], { PATH, ...env });
  const trials = project.trials();
  const trial = trials.at(-1) as Trial;
  if (!trial) throw new Error(stderr);
  const fileOf = (name: string) => project.read(`out/trials/${trial.id}/${name}`);
  const sent = JSON.stringify(model.requests.map(({ body }) => body));
  const cli = (...args: string[]) => project.cli(args, { PATH, ...env });
  const replay = () => cli("replay", "out", "--out", "again");
  return { model, project, trials, trial, fileOf, sent, cli, replay };
}
