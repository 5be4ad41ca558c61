import { basename, dirname, join, resolve } from "node:path";
import { parse } from "yaml";
import { kindOf } from "../system/paths.js";
import { isRecord, oneLine, readText } from "../system/text.js";
import type { Skill } from "./bench.js";
import type { Source } from "./source.js";

const FRONT_MATTER = /^\s*---[ \t]*\n([\s\S]*?)\n---[ \t]*(?:\n|$)/;

export function readSkill(source: Source): Skill | undefined {
  const named = resolve(source.folder, String(source.value));
  const folder = basename(named) === "SKILL.md" ? dirname(named) : source.existingPath("folder");
  if (!folder) return undefined;
  const file = join(folder, "SKILL.md");
  if (kindOf(file) !== "file") {
    return source.complain(`"${source.value}" holds no SKILL.md.`, "Name the folder of one skill.");
  }
  const header = FRONT_MATTER.exec(readText(file))?.[1] ?? "";
  const description = field(header, "description");
  if (description) return { name: field(header, "name") || basename(folder), description, folder };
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

/** Many published skills have an unquoted ": " in their description, which agents accept and YAML does not. */
function field(header: string, name: string): string {
  try {
    const fields: unknown = parse(header, { schema: "failsafe", logLevel: "error" });
    return isRecord(fields) && typeof fields[name] === "string" ? oneLine(fields[name]) : "";
  } catch {
    return oneLine(new RegExp(`^${name}:(.*)$`, "m").exec(header)?.[1] ?? "");
  }
}
