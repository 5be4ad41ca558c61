import { basename, dirname, join, resolve } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { unique } from "../system/collections.js";
import { matchesName } from "../system/names.js";
import { isInside, kindOf } from "../system/paths.js";
import type { Skill } from "./bench.js";
import { readFrontMatter } from "./front-matter.js";
import { truthOf } from "./yaml/coerce.js";
import type { Problems } from "./yaml/problems.js";
import type { Source } from "./yaml/source.js";

const SKILL_FILE = "SKILL.md";

/** The skills that one item of `skills` names: a skill, a folder of skills, or a glob of either. */
export function readSkills(source: Source): Skill[] {
  const written = source.value;
  if (typeof written !== "string") return [];
  const named = folderOf(resolve(source.folder, written));
  if (isSkill(named)) return readSingle(named, source.problems);
  const isGlob = !kindOf(named) && isDynamicPattern(written);
  if (!isGlob && !source.existingPath("folder")) return [];
  const options = {
    cwd: source.folder,
    absolute: true,
    dot: true,
    onlyFiles: false,
    expandDirectories: false,
  };
  const places = isGlob ? globSync(written, options).map((path) => folderOf(resolve(path))) : [named];
  const folders = outermost(places.flatMap(skillFoldersIn));
  if (folders.length === 0)
    source.report(`"${written}" holds no ${SKILL_FILE}.`, "Name a skill's folder, or a folder of skills.");
  return folders
    .flatMap((folder) => readSkill(folder, source.problems) ?? [])
    .map((skill) => ({ ...skill, pack: written }));
}

function folderOf(path: string): string {
  return basename(path) === SKILL_FILE ? dirname(path) : path;
}

function isSkill(folder: string): boolean {
  return kindOf(join(folder, SKILL_FILE)) === "file";
}

/** A pack's repository keeps its skills under `skills`, and may have a template or examples elsewhere. */
export function skillFoldersIn(folder: string): string[] {
  if (kindOf(folder) !== "folder") return [];
  if (isSkill(folder)) return [folder];
  const below = (cwd: string, dot: boolean): string[] =>
    globSync(`**/${SKILL_FILE}`, { cwd, absolute: true, dot, ignore: "**/{node_modules,.git}/**" }).map(
      folderOf,
    );
  // Elsewhere, a dot folder holds the settings of those who work on the pack.
  const usual = below(basename(folder) === "skills" ? folder : join(folder, "skills"), true);
  return outermost(usual.length > 0 ? usual : below(folder, false));
}

/** A skill within another is one of that skill's files. */
function outermost(folders: string[]): string[] {
  return unique(folders)
    .filter((folder) => !folders.some((other) => other !== folder && isInside(folder, other)))
    .sort();
}

/** In a pack, such a skill is taken as it is published. Alone, it could show nothing. */
function readSingle(folder: string, problems: Problems): Skill[] {
  const skill = readSkill(folder, problems);
  if (!skill || skill.description || skill.isManual) return skill ? [skill] : [];
  problems.add(
    { file: join(folder, SKILL_FILE), line: 1 },
    "The skill has no description, so a model cannot tell when to load it.",
    'Start the file with "---", "name: ...", "description: ..." and "---", each on a line.',
  );
  return [];
}

export function readSkill(folder: string, problems: Problems): Skill | undefined {
  const keys = ["name", "description", "disable-model-invocation"] as const;
  const read = readFrontMatter(join(folder, SKILL_FILE), [...keys], problems);
  if (!read) return undefined;
  const { name, description, "disable-model-invocation": manual } = read.fields;
  const isCut = description.written.startsWith(`${description.value} #`);
  return {
    name: name.value || basename(folder),
    description: description.value,
    body: read.body,
    folder,
    isManual: truthOf(manual.value) === true,
    lostText: isCut ? description.written.slice(description.value.length).trim() : undefined,
  };
}

/** A skill's name without that of its plugin. */
export function shortName({ name, plugin }: Pick<Skill, "name" | "plugin">): string {
  return plugin ? name.slice(plugin.length + 1) : name;
}

/** Whether a name or glob stands for a skill. That of a plugin's skill need not have the plugin's name. */
export function namesSkill(pattern: string, name: string): boolean {
  return [name, name.slice(name.indexOf(":") + 1)].some((one) => matchesName(one, pattern));
}

/** Whether a prompt starts with this skill's slash command. */
export function isStartedBy(prompt: string, skill: Pick<Skill, "name" | "plugin">): boolean {
  const [, command] = /^\s*\/(\S+)/.exec(prompt) ?? [];
  return command === skill.name || command === shortName(skill);
}
