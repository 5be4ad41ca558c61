import { resolve } from "node:path";
import { z } from "zod";
import { mapValues } from "../system/collections.js";
import { kindOf } from "../system/paths.js";
import { oneLine } from "../system/text.js";
import { mergeArmFiles, readArmFiles } from "./arm-files.js";
import type { ArmFile, ArmVariable, Instructions, ProgramFolder, Server, Skill } from "./bench.js";
import { type Plugin, readPlugin } from "./plugins.js";
import { text, texts } from "./schema/common.js";
import { serverSchema, serversSchema } from "./schema/server.js";
import type { Settings } from "./schema/settings.js";
import { settingsSchema, wireSettings } from "./schema/settings.js";
import { readServerFile } from "./server-files.js";
import { readSkills } from "./skills.js";
import { MAX_TEXT_MB, readInput } from "./yaml/read-file.js";
import type { Source } from "./yaml/source.js";

/** How one kind of an arm's parts is written in a bench. */
interface PartSchema<T> {
  key: string;
  schema: z.ZodType;
  /** The value for an arm that does not give the key. */
  none: T;
  read(source: Source): T;
  /** The value for an arm that extends another. */
  merge(parent: T, child: T): T;
}

const part = <T>(schema: PartSchema<T>): PartSchema<T> => schema;

/** By the field of `Arm` that each one fills. `arms/parts.ts` has what each does in a trial. */
export const PART_SCHEMAS = {
  servers: part<Server[]>({
    key: "mcp",
    schema: z
      .union([text, serversSchema])
      .describe("MCP servers by name, or the path of a client's file, such as .mcp.json."),
    none: [],
    read: readServers,
    merge: lastByName,
  }),
  instructions: part<Instructions[]>({
    key: "instructions",
    schema: texts.describe("A file to add to the system prompt, or the text itself."),
    none: [],
    read: (source) => source.items().flatMap((item) => readInstructions(item) ?? []),
    merge: (parent, child) => [...parent, ...child],
  }),
  skills: part<Skill[]>({
    key: "skills",
    schema: texts.describe("Skills, folders of skills, or globs."),
    none: [],
    read: (source) => distinct(source.items().flatMap(readSkills), source, "skills"),
    merge: lastByName,
  }),
  settings: part<Settings>({
    key: "settings",
    schema: settingsSchema,
    none: {},
    read: (source) => wireSettings(source.parse(settingsSchema)),
    merge: (parent, child) => ({ ...parent, ...child }),
  }),
  files: part<ArmFile[]>({
    key: "files",
    schema: z
      .record(z.string(), text.nullable())
      .describe(
        "Paths in the workspace, each with its source, or null to remove it: {AGENTS.md: AGENTS.md}.",
      ),
    none: [],
    read: readArmFiles,
    merge: mergeArmFiles,
  }),
  plugins: part<Plugin[]>({
    key: "plugins",
    schema: texts.describe("Folders that each hold a Claude Code plugin."),
    none: [],
    read: (source) =>
      distinct(
        source.items().flatMap((item) => readPlugin(item) ?? []),
        source,
        "plugins",
      ),
    merge: lastByName,
  }),
  path: part<ProgramFolder[]>({
    key: "path",
    schema: texts.describe("Folders to put first on the PATH of the agent's commands."),
    none: [],
    // The arm's build may yet make them.
    read: (source) =>
      (source.parse(texts) ?? []).map((name) => ({ name, folder: resolve(source.folder, name) })),
    merge: (parent, child) => lastByName(child, parent),
  }),
  env: part<ArmVariable[]>({
    key: "env",
    schema: z
      .record(z.string(), z.string())
      .describe("Variables for the agent's commands, such as {MODE: fast}."),
    none: [],
    read: (source) => source.entries().flatMap(([name, value]) => readVariable(name, value) ?? []),
    merge: lastByName,
  }),
};

export type ArmParts = { [Field in keyof typeof PART_SCHEMAS]: (typeof PART_SCHEMAS)[Field]["none"] };

/** Makes every part of an arm. */
export function mapParts(make: (schema: PartSchema<unknown>, field: keyof ArmParts) => unknown): ArmParts {
  return mapValues<keyof ArmParts, PartSchema<unknown>, unknown>(PART_SCHEMAS, make) as ArmParts;
}

function distinct<T extends { name: string }>(items: T[], source: Source, kind: string): T[] {
  const twin = items.find(({ name }, index) => items.findIndex((other) => other.name === name) < index);
  if (twin)
    source.report(`Two of these ${kind} have the same name, "${twin.name}".`, "Rename one, or leave it out.");
  return items;
}

function lastByName<T extends { name: string }>(...lists: T[][]): T[] {
  return [...new Map(lists.flat().map((item) => [item.name, item])).values()];
}

function readServers(mcp: Source): Server[] {
  if (mcp.value === undefined) return [];
  // An arm that was meant to have servers and has none would score like the baseline.
  if (typeof mcp.value !== "string") {
    if (mcp.entries().length === 0) mcp.report('"mcp" names no server.', "Add one, or remove the key.");
    return mcp.entries().flatMap(([name, source]) => {
      const entry = source.parse(serverSchema);
      return entry ? [{ name, entry, source, folder: source.folder }] : [];
    });
  }
  const [file, before] = [mcp.existingPath("file"), mcp.problems.count];
  const servers = file === undefined ? undefined : readServerFile(file, mcp.problems);
  if (servers?.length === 0 && mcp.problems.count === before)
    mcp.report('"mcp" names no server that is turned on.', "Add one, or remove the key.");
  return servers ?? [];
}

function readVariable(name: string, source: Source): ArmVariable | undefined {
  if (name === "PATH") return source.report('"env" cannot set PATH.', 'List the folders under "path".');
  if (["HOME", "TMPDIR"].includes(name))
    return source.report(`Each trial has a ${name} of its own.`, "Remove it.");
  if (!/^[A-Za-z_]\w*$/.test(name))
    return source.report(`"${name}" is not the name of a variable.`, "Use letters, digits and underscores.");
  return { name, value: String(source.value), source };
}

function readInstructions(source: Source): Instructions | undefined {
  const written = source.value;
  if (typeof written !== "string") return undefined;
  // Only what cannot be a path counts as text, so that a mistyped path never becomes the prompt.
  const looksLikePath =
    /^(\S*$|[\p{L}\p{M}\w.-]*\/[^\n.,:]*$)/u.test(written) ||
    /^[^\n]*\.(md|mdc|markdown|txt)$/i.test(written);
  if (!looksLikePath && !kindOf(resolve(source.folder, written))) {
    return { name: oneLine(written, 40), text: written.trim() };
  }
  const file = source.existingPath("file");
  const content = file && readInput(file, source.problems, MAX_TEXT_MB)?.trim();
  if (content === undefined) return undefined;
  return content
    ? { name: written, text: content }
    : source.report(`"${written}" is empty.`, "Write the instructions in it.");
}
