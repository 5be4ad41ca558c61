import type { z } from "zod";
import { nearest, suggest } from "../../system/nearest.js";
import type { Node } from "./parse.js";
import type { Problems } from "./problems.js";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** `base_url`, `baseUrl` and `base-url` are one key. */
export function canonicalKey(key: string): string {
  return key
    .replace(/([a-z0-9])([A-Z])/g, "$1-$2")
    .replaceAll("_", "-")
    .toLowerCase();
}

/**
 * Reads a node the way its schema expects it, which YAML alone cannot know: `3.10` stays "3.10" where text
 * is wanted, one item stands for a list of one, and nothing after a colon is an empty mapping.
 * Keys take their one spelling, and unknown keys are reported, unless the schema is loose.
 */
export function coerce(node: Node, schema: JsonSchema, problems: Problems): Node {
  const shape = branchFor(node, schema);
  const at = { file: node.file, line: node.line };
  if (isBlank(node)) return shape.type === "object" ? { ...at, kind: "object", entries: new Map() } : node;
  if (shape.type === "array") {
    const items = node.kind === "array" ? node.items : [node];
    return {
      ...at,
      kind: "array",
      items: items.map((item) => coerce(item, asJsonSchema(shape.items), problems)),
    };
  }
  if (node.kind === "scalar") return { ...node, value: scalarFor(node, shape) };
  if (node.kind !== "object" || shape.type !== "object") return node;

  const known = Object.keys(shape.properties ?? {});
  const conformed: Node = { ...at, kind: "object", entries: new Map() };
  for (const [written, { key, value }] of node.entries) {
    let name: string | undefined =
      known.length === 0 || known.includes(written) ? written : canonicalKey(written);
    if (known.length > 0 && !known.includes(name)) {
      // `x-` keys hold YAML anchors, as in Compose files.
      if (name.startsWith("x-") || shape.additionalProperties) continue;
      problems.add(key, `Unknown key "${written}".`, suggest(name, known));
      // Reading it as the key that was meant spares the user a second complaint, that that key is missing.
      name = nearest(
        name,
        known.filter((other) => shape.required?.includes(other) && !node.entries.has(other)),
      );
      if (name === undefined) continue;
    }
    if (conformed.entries.has(name)) problems.add(key, `"${name}" is given twice.`, "Remove one of the two.");
    if (known.length === 0 && !isTyped(asJsonSchema(shape.additionalProperties)))
      checkUntyped(value, problems);
    const child = asJsonSchema(shape.properties?.[name] ?? shape.additionalProperties);
    conformed.entries.set(name, { key, value: coerce(value, child, problems) });
  }
  return conformed;
}

function scalarFor({ value, spelling }: Extract<Node, { kind: "scalar" }>, { type }: JsonSchema): unknown {
  if (type === "string") return typeof value === "string" ? value : spelling;
  if (type === "boolean") return truthOf(spelling) ?? value;
  const isNumber = (type === "number" || type === "integer") && /^-?\d+(\.\d+)?$/.test(spelling);
  return isNumber ? Number(spelling) : value;
}

/** With the words of YAML 1.1, which many tools still read. */
export function truthOf(word: string): boolean | undefined {
  return /^(true|yes|on)$/i.test(word) ? true : /^(false|no|off)$/i.test(word) ? false : undefined;
}

function isTyped(shape: JsonSchema): boolean {
  return Boolean(shape.type ?? shape.anyOf);
}

/** Values that are passed on as written have no schema to say what `no`, `3.10` or `010` is. */
function checkUntyped(node: Node, problems: Problems): void {
  if (node.kind === "array") for (const item of node.items) checkUntyped(item, problems);
  if (node.kind === "object") for (const { value } of node.entries.values()) checkUntyped(value, problems);
  if (node.kind !== "scalar" || !node.isBare) return;
  const { value, spelling } = node;
  const losesZero = /^(0\d+|[1-9]\d*\.[1-9]\d*0)$/.test(spelling);
  const other = typeof value === "string" ? truthOf(value) : losesZero ? value : undefined;
  if (other !== undefined)
    problems.add(node, `${spelling} could be text or ${other} here.`, `Write "${spelling}" or ${other}.`);
}

export function isBlank(node: Node): boolean {
  return node.kind === "scalar" && node.value === null;
}

/** The unions of a bench differ by kind alone: a text, a list or a mapping. */
export function branchFor(node: Node, schema: JsonSchema): JsonSchema {
  const branches = schema.anyOf ?? [schema];
  const kind = isBlank(node) ? "object" : node.kind === "scalar" ? "string" : node.kind;
  return branches.find((branch) => branch.type === kind) ?? branches[0] ?? schema;
}

export function asJsonSchema(schema: unknown): JsonSchema {
  return typeof schema === "object" && schema !== null ? (schema as JsonSchema) : {};
}
