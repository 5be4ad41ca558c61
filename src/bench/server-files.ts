import { basename, dirname, resolve } from "node:path";
import picomatch from "picomatch";
import { z } from "zod";
import { isRecord, record } from "../system/json.js";
import { kindOf } from "../system/paths.js";
import type { Server } from "./bench.js";
import { type ServerEntry, serverKeys, serverSchema, type ToolFilter } from "./schema/server.js";
import { parseEnv } from "./variables.js";
import { canonicalKey } from "./yaml/coerce.js";
import type { Problems } from "./yaml/problems.js";
import { MAX_TEXT_MB, readInput } from "./yaml/read-file.js";
import { Source } from "./yaml/source.js";

// Reads the server files of other clients. Keys that change what a server does are honoured, and the rest are passed over.

const names = z.array(z.string()).optional();

const foreignSchema = z.looseObject({
  ...serverKeys.shape,
  type: z.string().optional(),
  command: z.union([z.string(), z.array(z.string())]).optional(),
  environment: serverKeys.shape.env,
  "env-file": z.string().optional(),
  "server-url": z.string().optional(),
  "http-url": z.string().optional(),
  disabled: z.boolean().optional(),
  enabled: z.boolean().optional(),
  // Some catalogues describe the tools under this key, which restricts nothing.
  tools: z.unknown().optional(),
  "include-tools": names,
  "enabled-tools": names,
  "exclude-tools": names,
  "disabled-tools": names,
});

type Foreign = z.output<typeof foreignSchema>;

/** The editors that keep their file in such a folder start its servers in the project above. */
const EDITOR_FOLDERS = [".vscode", ".cursor", ".gemini", ".opencode"];

/** The servers that a file turns on. Undefined if it cannot be read. */
export function readServerFile(file: string, problems: Problems): Server[] | undefined {
  const root = Source.read(file, z.unknown(), problems);
  return root && readServers(root);
}

export function readServers(root: Source): Server[] {
  // Gemini CLI has these two lists where opencode has its servers.
  const [allowed, excluded] = ["allowed", "excluded"].map(
    (key) => names.safeParse(root.at("mcp", key).value).data,
  );
  return entriesOf(root).flatMap(([name, written]) => {
    const isList = Array.isArray(written.value) && ["allowed", "excluded"].includes(name);
    if (isList || excluded?.includes(name) || allowed?.includes(name) === false) return [];
    const { disabled, enabled } = record(written.value);
    if (disabled === true || enabled === false) return [];
    const source = written.as(foreignSchema);
    const foreign = source.parse(foreignSchema);
    const entry = foreign && translate(foreign, source);
    if (!entry) return [];
    const tools = filterOf(foreign, switchedOff(root, name));
    return [{ name, entry: { ...entry, ...(tools && { tools }) }, source, folder: folderOf(entry, source) }];
  });
}

function entriesOf(root: Source): [string, Source][] {
  const under = (parent: Source, ...keys: string[]): Source[] =>
    parent.entries().flatMap(([key, value]) => (keys.includes(canonicalKey(key)) ? [value] : []));
  // `mcp` holds opencode's servers, and the `servers` of VS Code's settings.
  const lists = [
    ...under(root, "mcp-servers", "servers"),
    ...under(root, "mcp").map((mcp) => under(mcp, "servers")[0] ?? mcp),
  ];
  if (lists.length > 0) return lists.flatMap((list) => list.entries());
  // A plugin's file names its servers at the top.
  return root.entries().filter(([, { value }]) => isRecord(value) && ("command" in value || "url" in value));
}

function translate(foreign: Foreign, source: Source): ServerEntry | undefined {
  const { type = "", cwd, headers, writable, reuse, "startup-timeout": timeout } = foreign;
  const url = foreign.url ?? foreign["server-url"] ?? foreign["http-url"];
  const [command, ...leading] = [foreign.command ?? []].flat();
  const args = leading.length > 0 ? [...leading, ...(foreign.args ?? [])] : foreign.args;
  const [saved, given] = [readEnvFile(source), foreign.env ?? foreign.environment];
  const entry = {
    // Names such as `local` and `remote` say no more than the presence of an address does.
    type: serverKeys.shape.type.safeParse(type).data,
    command,
    ...(url && { url, headers }),
    ...(command && { args, env: saved ? { ...saved, ...given } : given, cwd }),
    writable,
    reuse,
  };
  const { data, error } = serverSchema.safeParse(JSON.parse(JSON.stringify(entry)));
  for (const issue of error?.issues ?? [])
    source.report(issue.message, issue.code === "custom" ? issue.params?.cure : "Correct the entry.");
  return data && { ...data, ...(timeout && { "startup-timeout": timeout }) };
}

function readEnvFile(server: Source): Record<string, string> | undefined {
  const source = server.at("env-file");
  if (typeof source.value !== "string") return undefined;
  const file = resolve(projectOf(source), source.value.replace(/^\$\{workspace(Folder|Root)\}/, "."));
  if (kindOf(file) !== "file")
    return source.report(`The file "${source.value}" does not exist.`, 'Make it, or remove "envFile".');
  return parseEnv(readInput(file, source.problems, MAX_TEXT_MB) ?? "");
}

function filterOf(foreign: Foreign, off: string[]): ToolFilter | undefined {
  const listed = foreign["include-tools"] ?? foreign["enabled-tools"] ?? names.safeParse(foreign.tools).data;
  const only = listed?.includes("*") ? undefined : listed;
  const except = [...(foreign["exclude-tools"] ?? []), ...(foreign["disabled-tools"] ?? []), ...off];
  return only || except.some((glob) => !glob.startsWith("!")) ? { only, except } : undefined;
}

/** opencode turns tools off by globs over `SERVER_TOOL`, in `tools` or in `permission`. */
function switchedOff(root: Source, server: string): string[] {
  const rules = ["tools", "permission"].flatMap((key) => Object.entries(record(root.at(key).value)));
  return rules.flatMap(([pattern, value]) => {
    const isOff = value === false || value === "deny";
    const own = pattern.startsWith(`${server}_`) ? pattern.slice(server.length + 1) : undefined;
    const glob = own ?? (pattern.endsWith("*") && picomatch.isMatch(`${server}_`, pattern) ? "*" : undefined);
    return glob === undefined ? [] : [isOff ? glob : `!${glob}`];
  });
}

/** The project that a client's file belongs to. */
export function projectOf({ folder }: Source): string {
  return EDITOR_FOLDERS.includes(basename(folder)) ? dirname(folder) : folder;
}

/** A file that was written for liftbench may name its script from the file's own folder. */
function folderOf({ command = "", args = [], cwd = "" }: ServerEntry, source: Source): string {
  const project = projectOf(source);
  const isBesideFile = (word: string): boolean =>
    !kindOf(resolve(project, word)) && kindOf(resolve(source.folder, word)) !== undefined;
  return cwd.startsWith("..") || [command, ...args, cwd].some(isBesideFile) ? source.folder : project;
}
