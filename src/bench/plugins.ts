import { basename, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { unique } from "../system/collections.js";
import { isRecord, record, text } from "../system/json.js";
import { kindOf } from "../system/paths.js";
import type { Arm, Server, Skill } from "./bench.js";
import { readFrontMatter } from "./front-matter.js";
import { readServerFile, readServers } from "./server-files.js";
import { readSkill, skillFoldersIn } from "./skills.js";
import { WORKSPACE } from "./variables.js";
import { readJson } from "./yaml/json.js";
import { Source } from "./yaml/source.js";

export const PLUGIN_MANIFEST = ".claude-plugin/plugin.json";

/** A Claude Code plugin. The names of its skills, subagents and commands start with its own and a colon. */
export interface Plugin {
  name: string;
  folder: string;
  skills: Skill[];
  servers: Server[];
  /** The events that it has hooks for. */
  hooks: string[];
  subagents: Prompt[];
  commands: Prompt[];
  /** Its other components, such as language servers. Their use cannot be observed. */
  extras: string[];
}

export interface Prompt {
  name: string;
  body: string;
}

/** What Claude Code says of the plugins in one trial. */
export interface PluginActivity {
  loaded: string[];
  errors: string[];
  subagents: { offered: string[]; started: string[] };
  hooks: { event: string; hasFailed: boolean }[];
}

/** Each with its key in the manifest and its usual place. */
const EXTRAS = {
  "language servers": ["lspServers", ".lsp.json"],
  "output styles": ["outputStyles", "output-styles"],
  workflows: ["workflows", "workflows"],
  monitors: ["monitors", "monitors"],
  settings: ["settings", "settings.json"],
} as const;

export function readPlugin(item: Source): Plugin | undefined {
  const folder = item.existingPath("folder");
  if (!folder) return undefined;
  const { problems } = item;
  const file = join(folder, PLUGIN_MANIFEST);
  if (kindOf(file) !== "file")
    return item.report(
      `"${item.value}" has no ${PLUGIN_MANIFEST}.`,
      'Name the folder of one plugin. A folder of skills goes under "skills".',
    );
  const manifest = Source.read(file, z.unknown(), problems);
  if (!manifest) return undefined;
  const plugin = text(manifest.at("name").value) || basename(folder);

  const inline = (key: string): Source[] => (isRecord(manifest.at(key).value) ? [manifest.at(key)] : []);
  const named = (key: string): string[] =>
    [manifest.at(key), ...manifest.at(key).items()].flatMap((place) => {
      if (typeof place.value !== "string") return [];
      const path = resolve(folder, place.value);
      if (!kindOf(path)) place.report(`"${place.value}" does not exist.`, "Correct the path.");
      return kindOf(path) ? [path] : [];
    });
  const places = (key: string, usual: string): string[] =>
    unique([join(folder, usual), ...named(key)]).filter(kindOf);
  // For these two, the manifest's paths replace the usual folder.
  const prompts = (key: "agents" | "commands"): Prompt[] =>
    (named(key).length > 0 ? named(key) : places(key, key)).flatMap(markdownIn).flatMap((path) => {
      const read = readFrontMatter(path, ["name"], problems);
      const name = (key === "agents" && read?.fields.name.value) || basename(path, ".md");
      return read ? [{ name: `${plugin}:${name}`, body: read.body }] : [];
    });
  const hooks = [
    ...places("hooks", "hooks/hooks.json").map((path) => readJson(path, problems)),
    manifest.at("hooks").value,
  ];
  const servers = [
    ...places("mcpServers", ".mcp.json").flatMap((path) => readServerFile(path, problems) ?? []),
    ...inline("mcpServers").flatMap(readServers),
  ];
  return {
    name: plugin,
    folder,
    skills: unique(places("skills", "skills").flatMap(skillFoldersIn))
      .flatMap((path) => readSkill(path, problems) ?? [])
      .map((skill) => ({ ...skill, name: `${plugin}:${skill.name}`, plugin })),
    // Claude Code names them so, and starts them in the project.
    servers: servers.map(({ name, entry, source }) => ({
      name: `plugin:${plugin}:${name}`,
      entry: entry.command ? { cwd: WORKSPACE, ...entry } : entry,
      source,
      folder,
      plugin,
    })),
    hooks: unique(hooks.flatMap((config) => Object.keys(record(record(config).hooks ?? config)))).filter(
      (key) => /^[A-Z]/.test(key),
    ),
    subagents: prompts("agents"),
    commands: prompts("commands"),
    extras: Object.entries(EXTRAS).flatMap(([name, [key, usual]]) =>
      manifest.at(key).value !== undefined || kindOf(join(folder, usual)) ? [name] : [],
    ),
  };
}

function markdownIn(path: string): string[] {
  return kindOf(path) === "file" ? [path] : globSync("**/*.md", { cwd: path, absolute: true }).sort();
}

/** An arm that also has its plugins' skills, servers and programs as its own, so that any agent can use those. */
export function withPluginParts(arm: Arm): Arm {
  const { plugins } = arm;
  const programs = plugins
    .map(({ name, folder }) => ({ name: `${name}/bin`, folder: join(folder, "bin"), plugin: name }))
    .filter(({ folder }) => kindOf(folder) === "folder");
  return {
    ...arm,
    skills: [...arm.skills, ...plugins.flatMap(({ skills }) => skills)],
    servers: [...arm.servers, ...plugins.flatMap(({ servers }) => servers)],
    path: [...arm.path, ...programs],
  };
}

/** The components of a plugin that only Claude Code can use. */
export function claudeOnlyParts({
  name,
  hooks,
  subagents,
  commands,
  extras,
}: Plugin): { kind: string; name: string }[] {
  return [
    ...hooks.map((event) => ({ kind: "hook", name: `${name}:${event}` })),
    ...subagents.map((one) => ({ kind: "subagent", name: one.name })),
    ...commands.map((one) => ({ kind: "command", name: one.name })),
    ...extras.map((extra) => ({ kind: "component", name: `${name}:${extra}` })),
  ];
}
