import { oneLine } from "../system/text.js";
import { type Node, parseNodes } from "./yaml/parse.js";
import { ConfigError, Problems } from "./yaml/problems.js";
import { MAX_TEXT_MB, readInput } from "./yaml/read-file.js";

const FRONT_MATTER = /^(\s*---[ \t]*\n[\s\S]*?)\n---[ \t]*(?:\n|$)/;

export interface Field {
  /** Empty if the file lacks the field. */
  value: string;
  /** What follows the key in the file. */
  written: string;
}

/** Some fields of a Markdown file's front matter, and the text below it. */
export function readFrontMatter<Name extends string>(
  file: string,
  names: Name[],
  problems: Problems,
): { fields: Record<Name, Field>; body: string } | undefined {
  const text = readInput(file, problems, MAX_TEXT_MB);
  if (text === undefined) return undefined;
  const limits = new Problems();
  const fields = fieldsOf(FRONT_MATTER.exec(text)?.[1] ?? "", names, file, limits);
  const [passed] = limits.all;
  if (passed) return problems.add(passed, passed.cause, passed.cure);
  return { fields, body: text.replace(FRONT_MATTER, "").trim() };
}

/**
 * Many published skills have an unquoted ": " in their description, which agents accept and YAML does not.
 * Each field is then read alone: as YAML if it can be, or else as it stands.
 */
function fieldsOf<Name extends string>(
  header: string,
  names: Name[],
  file: string,
  limits: Problems,
): Record<Name, Field> {
  const parse = (yaml: string): Node | undefined => {
    try {
      return parseNodes(yaml, file, new Problems(), limits);
    } catch (error) {
      if (error instanceof ConfigError) return undefined;
      throw error;
    }
  };
  const whole = parse(header);
  const read = (name: string): Field => {
    const [own = "", rest = ""] = new RegExp(`^${name}[ \\t]*:(.*(?:\\n+[ \\t].*)*)`, "m").exec(header) ?? [];
    const fields = whole ?? (limits.count > 0 ? undefined : parse(own));
    const node = fields?.kind === "object" ? fields.entries.get(name)?.value : undefined;
    const written = oneLine(rest);
    if (node?.kind !== "scalar") return { value: written, written };
    const value = typeof node.value === "string" ? node.value : node.value === null ? "" : node.spelling;
    return { value: oneLine(value), written };
  };
  return Object.fromEntries(names.map((name) => [name, read(name)])) as Record<Name, Field>;
}
