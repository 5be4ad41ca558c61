import { basename, dirname, join, resolve } from "node:path";
import { kindOf } from "../system/paths.js";
import { oneLine } from "../system/text.js";
import type { Skill } from "./bench.js";
import { type Node, parseNodes } from "./yaml/parse.js";
import { ConfigError, Problems } from "./yaml/problems.js";
import { MAX_TEXT_MB, readInput } from "./yaml/read-file.js";
import type { Source } from "./yaml/source.js";

const FRONT_MATTER = /^(\s*---[ \t]*\n[\s\S]*?)\n---[ \t]*(?:\n|$)/;

export function readSkill(source: Source): Skill | undefined {
  const named = resolve(source.folder, String(source.value));
  const folder = basename(named) === "SKILL.md" ? dirname(named) : source.existingPath("folder");
  if (!folder) return undefined;
  const file = join(folder, "SKILL.md");
  if (kindOf(file) !== "file") {
    return source.report(`"${source.value}" holds no SKILL.md.`, "Name the folder of one skill.");
  }
  const text = readInput(file, source.problems, MAX_TEXT_MB);
  if (text === undefined) return undefined;
  const header = FRONT_MATTER.exec(text)?.[1] ?? "";
  const limits = new Problems();
  const [name, description] = fieldsOf(header, ["name", "description"], file, limits);
  const [passed] = limits.all;
  if (passed) return source.problems.add(passed, passed.cause, passed.cure);
  if (description) return { name: name || basename(folder), description, body: skillBody(text), folder };
  source.problems.add(
    { file, line: 1 },
    "The skill has no description, so a model cannot tell when to load it.",
    'Start the file with "---", "name: ...", "description: ..." and "---", each on a line.',
  );
  return undefined;
}

export function skillBody(text: string): string {
  return text.replace(FRONT_MATTER, "").trim();
}

/**
 * Many published skills have an unquoted ": " in their description, which agents accept and YAML does not.
 * Each field is then read alone: as YAML if it can be, or else as it stands.
 */
function fieldsOf(header: string, names: string[], file: string, limits: Problems): string[] {
  const parse = (yaml: string): Node | undefined => {
    try {
      return parseNodes(yaml, file, new Problems(), limits);
    } catch (error) {
      if (error instanceof ConfigError) return undefined;
      throw error;
    }
  };
  const whole = parse(header);
  return names.map((name) => {
    const [own = "", written = ""] =
      new RegExp(`^${name}[ \\t]*:(.*(?:\\n+[ \\t].*)*)`, "m").exec(header) ?? [];
    const fields = whole ?? (limits.count > 0 ? undefined : parse(own));
    const node = fields?.kind === "object" ? fields.entries.get(name)?.value : undefined;
    if (node?.kind !== "scalar") return oneLine(written);
    return oneLine(typeof node.value === "string" ? node.value : node.value === null ? "" : node.spelling);
  });
}
