import { basename, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { unique } from "../system/collections.js";
import { ROOT } from "../system/installation.js";
import { matchesName } from "../system/names.js";
import { suggest } from "../system/nearest.js";
import type { Source } from "./yaml/source.js";

export const BUILTIN = "builtin:";
export const SUITE = join(ROOT, "scenarios", "suite");

/** The task files of the suite that `builtin:NAME` picks: `all`, a group, a task, or a glob of those. */
export function builtinTaskFiles(item: Source): string[] {
  const pattern = String(item.value).slice(BUILTIN.length).trim();
  const files = globSync("*/*/task.yaml", { cwd: SUITE, absolute: true }).sort();
  const groupOf = (file: string): string => basename(dirname(dirname(file)));
  const idOf = (file: string): string => basename(dirname(file));
  const picked = files.filter((file) =>
    ["all", groupOf(file), idOf(file)].some((name) => matchesName(name, pattern)),
  );
  if (files.length === 0) {
    item.report("This copy of liftbench has no built-in tasks.", 'Run "liftbench init" again to add them.');
  } else if (picked.length === 0) {
    const names = ["all", ...unique(files.map(groupOf)), ...files.map(idOf)];
    item.report(`There is no built-in task or group "${pattern}".`, suggest(pattern, names));
  }
  return picked;
}
