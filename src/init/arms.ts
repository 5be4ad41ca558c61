import { basename, dirname, join } from "node:path";
import { escapePath, globSync } from "tinyglobby";
import { z } from "zod";
import { programsIn } from "../arms/programs.js";
import { PART_SCHEMAS } from "../bench/arm-parts.js";
import type { Server } from "../bench/bench.js";
import { CODE_FLAG } from "../bench/client-variables.js";
import { PLUGIN_MANIFEST } from "../bench/plugins.js";
import { readServerFile } from "../bench/server-files.js";
import { WORKSPACE } from "../bench/variables.js";
import { describeProblem, Problems } from "../bench/yaml/problems.js";
import { Source } from "../bench/yaml/source.js";
import { groupBy } from "../system/collections.js";
import { isInside, kindOf } from "../system/paths.js";
import { listedBriefly } from "../system/text.js";
import { withoutKeys } from "./keys.js";
import { watchOf } from "./watch.js";

const RULES = ["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md", "GEMINI.md"];
export const SKILLS = [
  "SKILL.md",
  "{.claude,.agents,.github,.opencode,.codex,.gemini}/skills/*/SKILL.md",
  "skills/*/SKILL.md",
];
const SERVER_FILES = {
  ".mcp.json": "servers",
  ".vscode/mcp.json": "vscode-servers",
  ".cursor/mcp.json": "cursor-servers",
  "opencode.json": "opencode-servers",
  "opencode.jsonc": "opencode-servers",
  "claude_desktop_config.json": "desktop-servers",
};
const PROGRAM_FOLDERS = ["bin", "tools/bin"];
/** More skills in one folder are taken as a pack, and more plugins are left to the user's choice. */
const MAX_SEPARATE = 3;

interface Found {
  name: string;
  keys: object;
  /** Whether the repository holds its code or text, so that a pull request can change it. */
  isOwn: boolean;
}

interface Search {
  root: string;
  warn(message: string): void;
}

/** The arms for a repository: a baseline, one for each thing found, and each of those as a pull request's base has it. */
export function findArms(root: string, warn: Search["warn"]): Map<string, object> {
  const search = { root, warn };
  const rules = RULES.filter((file) => kindOf(join(root, file)) === "file");
  const plugins = globSync(`**/${PLUGIN_MANIFEST}`, { cwd: root, deep: 5, ignore: "**/node_modules/**" })
    .map((file) => dirname(dirname(file)))
    .sort();
  // The servers, skills and programs of a plugin at the root are a part of it.
  const isLoose = (path: string): boolean =>
    !plugins.includes(".") || !/^(\.mcp\.json$|skills\/|bin$)/.test(path);
  // The built-in agent reads only AGENTS.md.
  const files = Object.fromEntries([["AGENTS.md", rules[0]], ...rules.map((file) => [file, file])]);
  const found = [
    ...(rules.length > 0 ? [{ name: "rules", keys: { files, watch: [] }, isOwn: true }] : []),
    ...pluginArms(plugins, search),
    ...serverArms(
      Object.entries(SERVER_FILES).filter(([file]) => isLoose(file)),
      search,
    ),
    ...skillArms(globSync(SKILLS, { cwd: root, dot: true }).filter(isLoose).sort().map(dirname), search),
    ...programArms(PROGRAM_FOLDERS.filter(isLoose), search),
  ];
  if (found.length === 0) {
    search.warn(
      "No MCP server, skill, plugin or instruction file was found, so the bench has an example arm.",
    );
    const keys = { instructions: "Work in as few steps as you can, and explain nothing.", watch: [] };
    found.push({ name: "terse", keys, isOwn: false });
  }

  // A task from this repository's history has the rules in its fixture, so every other arm must remove them.
  const removed = Object.fromEntries(Object.keys(files).map((file) => [file, null]));
  const arms = new Map<string, object>([["baseline", rules.length > 0 ? { files: removed } : {}]]);
  for (const { name: wanted, keys, isOwn } of found) {
    const name = arms.has(wanted) ? `${wanted}-${arms.size}` : wanted;
    arms.set(name, { ...(rules.length > 0 && { extends: "baseline" }), ...keys });
    if (isOwn) arms.set(`${name}-before`, { extends: name, ref: "base" });
  }
  return arms;
}

/** Reads a path as a bench would, and warns if that fails. */
function tryReading<T>(path: string, read: (source: Source) => T[] | undefined, { root, warn }: Search): T[] {
  const problems = new Problems();
  const source = Source.of(JSON.stringify([path]), join(root, "liftbench.yaml"), z.unknown(), problems);
  const items = (source && read(source)) ?? [];
  for (const problem of problems.all) warn(describeProblem(problem));
  if (problems.count > 0) warn(`${path} cannot be read whole, and is left out.`);
  return problems.count > 0 ? [] : items;
}

function pluginArms(folders: string[], search: Search): Found[] {
  const rest = folders.slice(MAX_SEPARATE);
  if (rest.length > 0)
    search.warn(
      `The plugins in ${listedBriefly(rest)} got no arm. Add those that you have a question about.`,
    );
  return folders.slice(0, MAX_SEPARATE).flatMap((folder) =>
    tryReading(folder, PART_SCHEMAS.plugins.read, search).map(({ name }) => ({
      name,
      keys: { plugins: [folder], watch: [folder === "." ? "**" : `${escapePath(folder)}/**`] },
      isOwn: true,
    })),
  );
}

/** The servers of `.mcp.json` get an arm each. Any other file is one arm, unless it names no new server. */
function serverArms(files: [file: string, arm: string][], search: Search): Found[] {
  const known = new Set<string>();
  const armOf = (name: string, mcp: unknown, servers: Server[]): Found => {
    const watch = watchOf(servers.map(({ entry }) => entry));
    return { name, keys: { mcp, watch }, isOwn: servers.some((server) => runsOwnCode(server, search.root)) };
  };
  return files
    .filter(([file]) => kindOf(join(search.root, file)) === "file")
    .flatMap(([file, name]) => {
      const servers = tryReading(
        file,
        ({ problems }) => readServerFile(join(search.root, file), problems),
        search,
      );
      if (servers.every((server) => known.has(server.name))) return [];
      for (const server of servers) known.add(server.name);
      const needsFile = servers.some(({ entry, source }) => entry.tools || source.at("env-file").value);
      if (file !== ".mcp.json" || needsFile) return [armOf(name, file, servers)];
      return servers.map((server) => {
        // For a server that others wrote, "." is the project that the agent works on.
        const isOwn = runsOwnCode(server, search.root);
        const args = server.entry.args?.map((word, index, all) =>
          !isOwn && !CODE_FLAG.test(all[index - 1] ?? "")
            ? word.replace(/(?<=^|^--[\w-]+=)\.\/?$/, () => WORKSPACE)
            : word,
        );
        const entry = {
          ...server.entry,
          ...(args && { args }),
          "startup-timeout": server.source.at("startup-timeout").value,
        };
        return armOf(server.name, { [server.name]: withoutKeys(server.name, Object(entry)) }, [server]);
      });
    });
}

/** A path that a build has yet to make counts too. */
function runsOwnCode({ entry: { command = "", args = [] } }: Server, root: string): boolean {
  return [command, ...args].some((word) =>
    word.startsWith("/")
      ? isInside(word, root)
      : /^\.\/.|\.([cm]?[jt]s|py|rb|sh|jar)$|^(run|start)$/.test(word),
  );
}

function skillArms(folders: string[], search: Search): Found[] {
  return [...groupBy(folders, dirname)].flatMap(([pack, own]) =>
    (own.length > MAX_SEPARATE ? [pack] : own).flatMap((path) => {
      const [first] = tryReading(path, PART_SCHEMAS.skills.read, search);
      const keys = { skills: [path], watch: path === "." ? watchOf([{}]) : [`${escapePath(path)}/**`] };
      return first
        ? [{ name: path === pack && path !== "." ? basename(pack) : first.name, keys, isOwn: true }]
        : [];
    }),
  );
}

function programArms(folders: string[], { root }: Search): Found[] {
  return folders.flatMap((name) => {
    const programs = [...programsIn([{ name, folder: join(root, name) }]).keys()];
    const instructions = `You can run ${programs.join(", ")} in the shell. Use --help to learn how.`;
    const keys = { path: [name], instructions, watch: watchOf([{}]) };
    return programs.length > 0
      ? [{ name: programs.length > 1 ? "programs" : (programs[0] ?? ""), keys, isOwn: true }]
      : [];
  });
}
