import stripJsonComments from "strip-json-comments";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { Location, Problems } from "./problems.js";

/** Far above any real bench, and far below what a file of nested aliases expands to. */
const MOST_NODES = 500_000;
const MOST_DEPTH = 64;

/** A YAML or JSON value that remembers its line, and how each scalar was spelled. */
export type Node = Location &
  (
    | { kind: "object"; entries: Map<string, Entry> }
    | { kind: "array"; items: Node[] }
    | { kind: "scalar"; value: unknown; spelling: string }
  );

export interface Entry {
  key: Location;
  value: Node;
}

const SYNTAX_CURES: Record<string, string> = {
  TAB_AS_INDENT: "Indent with spaces.",
  DUPLICATE_KEY: "Remove or rename one of the two.",
  MULTIPLE_DOCS: "Remove the `---` line.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around any text that holds ": ".',
};
const GENERAL_CURE =
  "Check the indentation and brackets, and put quotes around text with punctuation or ${…}.";

class Unreadable extends Error {
  constructor(
    readonly at: Location,
    cause: string,
    readonly cure: string,
  ) {
    super(cause);
  }
}

/** Parses YAML, or JSON with comments and trailing commas. Aliases and merge keys are resolved. */
export function parseNodes(text: string, file: string, problems: Problems): Node | undefined {
  const lineCounter = new LineCounter();
  const source = /\.jsonc?$/i.test(file) ? stripJsonComments(text).replaceAll("\t", " ") : text;
  const document = parseDocument(source, { lineCounter, prettyErrors: false, stringKeys: true });
  const locate = (offset = 0): Location => ({ file, line: Math.max(1, lineCounter.linePos(offset).line) });
  // One slip makes the parser stumble over the lines after it, so of each kind only the first is told.
  for (const error of document.errors.filter((e, i, all) => all.findIndex((o) => o.code === e.code) === i)) {
    const cause = error.code === "MULTIPLE_DOCS" ? "The file holds several YAML documents" : error.message;
    problems.add(locate(error.pos[0]), `${cause}.`, SYNTAX_CURES[error.code] ?? GENERAL_CURE);
  }
  if (document.errors.length > 0) return undefined;
  try {
    return toNodes(document, locate);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    problems.add(error.at, error.message, error.cure);
    return undefined;
  }
}

function toNodes(document: Document, locate: (offset?: number) => Location): Node {
  let count = 0;
  const targets = new Map<unknown, unknown>();
  const convert = (node: unknown, parent: Location, depth: number): Node => {
    const at = isNode(node) ? locate(node.range?.[0]) : parent;
    if (++count > MOST_NODES || depth > MOST_DEPTH) {
      const limits = `${MOST_NODES} values or ${MOST_DEPTH} levels`;
      throw new Unreadable(at, `The file expands to more than ${limits}.`, "Use fewer nested aliases.");
    }
    if (isAlias(node)) {
      if (!targets.has(node)) targets.set(node, node.resolve(document));
      if (targets.get(node)) return convert(targets.get(node), at, depth + 1);
      throw new Unreadable(
        at,
        `"*${node.source}" names no anchor.`,
        "Put quotes around text that starts with *.",
      );
    }
    if (isSeq(node))
      return { ...at, kind: "array", items: node.items.map((item) => convert(item, at, depth + 1)) };
    if (!isMap(node)) {
      const value = isScalar(node) ? node.value : null;
      return { ...at, kind: "scalar", value, spelling: (isScalar(node) && node.source) || String(value) };
    }
    const entries = new Map<string, Entry>();
    for (const pair of node.items) {
      const key = isNode(pair.key) ? locate(pair.key.range?.[0]) : at;
      const name = isScalar(pair.key) ? String(pair.key.source ?? pair.key.value) : "";
      const value = convert(pair.value, key, depth + 1);
      if (name === "<<") merge(value, entries);
      else entries.set(name, { key, value });
    }
    return { ...at, kind: "object", entries };
  };
  return convert(document.contents, locate(), 0);
}

function merge(source: Node, entries: Map<string, Entry>): void {
  for (const mapping of source.kind === "array" ? source.items : [source]) {
    if (mapping.kind !== "object") {
      throw new Unreadable(mapping, '"<<" merges only mappings.', "Point it at the anchor of a mapping.");
    }
    for (const [name, entry] of mapping.entries) if (!entries.has(name)) entries.set(name, entry);
  }
}
