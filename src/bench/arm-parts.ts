import { resolve } from "node:path";
import { z } from "zod";
import { mapValues } from "../system/collections.js";
import { kindOf } from "../system/paths.js";
import { oneLine } from "../system/text.js";
import type { Instructions, Server, Skill } from "./bench.js";
import { text, texts } from "./schema/common.js";
import { mcpFileSchema, serverSchema, serversSchema } from "./schema/server.js";
import type { Settings } from "./schema/settings.js";
import { settingsSchema, wireSettings } from "./schema/settings.js";
import { readSkill } from "./skills.js";
import { MAX_TEXT_MB, readInput } from "./yaml/read-file.js";
import { Source } from "./yaml/source.js";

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
    schema: z.union([text, serversSchema]).describe("MCP servers by name, or the path of an .mcp.json file."),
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
    schema: texts.describe("Folders that each hold a SKILL.md."),
    none: [],
    read: readSkills,
    merge: lastByName,
  }),
  settings: part<Settings>({
    key: "settings",
    schema: settingsSchema,
    none: {},
    read: (source) => wireSettings(source.parse(settingsSchema)),
    merge: (parent, child) => ({ ...parent, ...child }),
  }),
};

export type ArmParts = { [Field in keyof typeof PART_SCHEMAS]: (typeof PART_SCHEMAS)[Field]["none"] };

/** Makes every part of an arm. */
export function mapParts(make: (schema: PartSchema<unknown>, field: keyof ArmParts) => unknown): ArmParts {
  return mapValues<keyof ArmParts, PartSchema<unknown>, unknown>(PART_SCHEMAS, make) as ArmParts;
}

function readSkills(source: Source): Skill[] {
  const skills = source.items().flatMap((item) => readSkill(item) ?? []);
  if (lastByName(skills).length < skills.length)
    source.report("Two of these skills have the same name.", "Rename one in its SKILL.md.");
  return skills;
}

function lastByName<T extends { name: string }>(...lists: T[][]): T[] {
  return [...new Map(lists.flat().map((item) => [item.name, item])).values()];
}

function readServers(mcp: Source): Server[] {
  if (mcp.value === undefined) return [];
  const entries = typeof mcp.value === "string" ? entriesOfFile(mcp) : mcp.entries();
  // An arm that was meant to have servers and has none would score like the baseline.
  if (entries?.length === 0) mcp.report('"mcp" names no server.', "Add one, or remove the key.");
  return (entries ?? []).flatMap(([name, source]) => {
    const entry = source.parse(serverSchema);
    return entry ? [{ name, entry, source }] : [];
  });
}

function entriesOfFile(path: Source): [string, Source][] | undefined {
  const file = path.existingPath("file");
  const source = file === undefined ? undefined : Source.read(file, mcpFileSchema, path.problems);
  return source && [...source.at("mcp-servers").entries(), ...source.at("servers").entries()];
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
