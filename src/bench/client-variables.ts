import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import { mapValues } from "../system/collections.js";
import { kindOf } from "../system/paths.js";
import type { Server } from "./bench.js";
import type { ServerEntry } from "./schema/server.js";
import { projectOf } from "./server-files.js";
import { type Variables, WORKSPACE } from "./variables.js";
import { MAX_TEXT_MB, readInput } from "./yaml/read-file.js";

const PROJECT = ["workspaceFolder", "workspaceRoot", "CLAUDE_PROJECT_DIR"];
/** Flags with which a launcher is told where the server's own code is. */
export const CODE_FLAG = /^--(directory|cwd|prefix)$/;

/**
 * A server's entry with the variables that other clients define filled in, or rewritten as ours. The project's folder
 * is the user's repository where it leads to the server's code, and the trial's workspace where it is given whole.
 */
export function withClientVariables(
  { entry, source, folder, plugin }: Server,
  variables: Variables,
): ServerEntry {
  const project = projectOf(source);
  const isOpencode = ["local", "remote"].includes(String(source.at("type").value));
  const fixed: Variables = {
    CLAUDE_PLUGIN_DATA: `${WORKSPACE}/../home`,
    workspaceFolderBasename: basename(project),
    userHome: homedir(),
    pathSeparator: "/",
    "/": "/",
  };
  const fill = (text: string, namesCode = false): string =>
    text
      .replace(/\$\{(\w+|\/)\}(?=(\/|\$\{(?:\/|pathSeparator)\})?)/g, (written, name: string, slash) => {
        if (name === "CLAUDE_PLUGIN_ROOT") return plugin ? folder : (variables[name] ?? folder);
        if (PROJECT.includes(name) && plugin) return WORKSPACE;
        if (variables[name] !== undefined) return written;
        if (PROJECT.includes(name)) return slash || namesCode ? project : WORKSPACE;
        return fixed[name] ?? written;
      })
      .replace(/(?<!\$)\{env:(\w+)\}/g, (written, name) => (isOpencode ? `\${${name}}` : written))
      .replace(/\{file:([^}]+)\}/g, (written, path: string) => (isOpencode ? textOf(path) : written));
  const textOf = (written: string): string => {
    const file = resolve(source.folder, written.replace(/^~(?=\/)/, homedir()));
    if (kindOf(file) !== "file") source.report(`The file "${written}" does not exist.`, "Correct the path.");
    return (kindOf(file) && readInput(file, source.problems, MAX_TEXT_MB)?.trim()) || "";
  };
  const { command, args, env, cwd, url, headers } = entry;
  return {
    ...entry,
    ...(command && { command: fill(command) }),
    ...(args && { args: args.map((word, index) => fill(word, CODE_FLAG.test(args[index - 1] ?? ""))) }),
    ...(env && { env: mapValues(env, (value) => fill(value)) }),
    ...(cwd && { cwd: fill(cwd, true) }),
    ...(url && { url: fill(url) }),
    ...(headers && { headers: mapValues(headers, (value) => fill(value)) }),
  };
}
