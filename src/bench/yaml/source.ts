import { dirname, resolve } from "node:path";
import { z } from "zod";
import { kindOf, shownPath } from "../../system/paths.js";
import { coerce, type JsonSchema } from "./coerce.js";
import { type Node, parseNodes } from "./parse.js";
import type { Location, Problems } from "./problems.js";
import { readInput } from "./read-file.js";
import { explain } from "./zod-messages.js";

const shapes = new Map<z.ZodType, JsonSchema>();

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const shape = shapes.get(schema) ?? z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  shapes.set(schema, shape);
  return shape;
}

/** One place in a config file: its value, its line, and the folder that its paths start from. */
export class Source {
  private constructor(
    private readonly node: Node | undefined,
    readonly location: Location,
    readonly problems: Problems,
  ) {}

  /** Reads a file and reports all that its schema objects to. The parts that are sound can still be parsed. */
  static read(file: string, schema: z.ZodType, problems: Problems): Source | undefined {
    const text = readInput(file, problems);
    return text === undefined ? undefined : Source.of(text, file, schema, problems);
  }

  static of(text: string, file: string, schema: z.ZodType, problems: Problems): Source | undefined {
    const parsed = parseNodes(text, file, problems);
    return parsed && new Source(parsed, { file, line: parsed.line }, problems).as(schema);
  }

  /** This place as a schema reads it. Reports all that the schema objects to. */
  as(schema: z.ZodType): Source {
    if (!this.node) return this;
    const node = coerce(this.node, jsonSchemaOf(schema), this.problems);
    const source = new Source(node, this.location, this.problems);
    for (const issue of schema.safeParse(source.value).error?.issues ?? []) {
      for (const { path, cause, cure } of explain(issue, node, jsonSchemaOf(schema))) {
        source.at(...path).report(cause, cure);
      }
    }
    return source;
  }

  get value(): unknown {
    return this.node && plainValue(this.node);
  }

  get folder(): string {
    return dirname(this.location.file);
  }

  /** The place of a key below this one, or the nearest place above it if the key is absent. */
  at(...path: PropertyKey[]): Source {
    const [step, ...rest] = path;
    if (step === undefined) return this;
    const entry = this.node?.kind === "object" ? this.node.entries.get(String(step)) : undefined;
    const item = this.node?.kind === "array" ? this.node.items[Number(step)] : undefined;
    const { file, line } = entry?.key ?? item ?? this.location;
    return new Source(entry?.value ?? item, { file, line }, this.problems).at(...rest);
  }

  /** In the order written, which a plain object does not keep for names such as "2". */
  entries(): [string, Source][] {
    return this.node?.kind === "object"
      ? [...this.node.entries.keys()].map((key) => [key, this.at(key)])
      : [];
  }

  items(): Source[] {
    return this.node?.kind === "array" ? this.node.items.map((_, index) => this.at(index)) : [];
  }

  /** The value here, or nothing if it is unsound, which `read` has reported already. */
  parse<T>(schema: z.ZodType<T>): T | undefined {
    return schema.safeParse(this.value).data;
  }

  reportingTo(problems: Problems): Source {
    return new Source(this.node, this.location, problems);
  }

  report(cause: string, cure: string): undefined {
    return this.problems.add(this.location, cause, cure);
  }

  /** The absolute path that the text here names, if it leads to a thing of the right kind. */
  existingPath(kind: "file" | "folder"): string | undefined {
    const written = this.value;
    if (typeof written !== "string") return undefined;
    const path = resolve(this.folder, written);
    const found = kindOf(path);
    if (found === kind) return path;
    const cause = found
      ? `"${written}" is a ${found}, not a ${kind}.`
      : `The ${kind} "${written}" does not exist.`;
    return this.report(cause, `Give the path of a ${kind}, relative to ${shownPath(this.location.file)}.`);
  }
}

function plainValue(node: Node): unknown {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "array") return node.items.map(plainValue);
  return Object.fromEntries([...node.entries].map(([key, entry]) => [key, plainValue(entry.value)]));
}
