import stripJsonComments from "strip-json-comments";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Pair,
  parseDocument,
  Scalar,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { groupBy } from "../../system/collections.js";
import { messageOf } from "../../system/errors.js";
import { MAX_DEPTH, record } from "../../system/json.js";
import { meaningHint, pasteHint, repeatedKeyHint, syntaxHint } from "./hints.js";
import type { Location, Problem, Problems } from "./problems.js";
import { lineAt, MAX_FILE_MB } from "./read-file.js";

/** Far above any real bench, and far below what a file of nested aliases expands to. */
const MAX_VALUES = 500_000;
/** The parser keeps an object for each key, value, sign, gap and line. */
const MAX_TOKENS = 500_000;
const NESTING = new Map(Object.entries({ "[": 1, "{": 1, "]": -1, "}": -1 }));
export const TOO_DEEP = [
  `This is nested more than ${MAX_DEPTH} levels deep.`,
  "Close its brackets, or flatten it.",
] as const;

/** A YAML or JSON value that remembers its line, and how each scalar was spelled. */
export type Node = Location &
  (
    | { kind: "object"; entries: Map<string, MappingEntry> }
    | { kind: "array"; items: Node[] }
    | { kind: "scalar"; value: unknown; spelling: string; isBare: boolean }
  );

export interface MappingEntry {
  key: Location;
  value: Node;
}

type Locate = (offset?: number) => Location;

/** A file that cannot be taken in whole. */
class Unreadable extends Error {
  constructor(
    readonly at: Location,
    cause: string,
    readonly cure: string,
  ) {
    super(cause);
  }
}

/**
 * Parses YAML, or JSON with comments and trailing commas. Aliases and merge keys are resolved.
 * A caller that can do with bad syntax still hears of a passed limit, through `limits`.
 */
export function parseNodes(
  text: string,
  file: string,
  problems: Problems,
  limits: Problems = problems,
): Node | undefined {
  const source = /\.jsonc?$/i.test(file)
    ? stripJsonComments(text).replace(/^[ \t]+/gm, (indent) => " ".repeat(indent.length))
    : text;
  const lineCounter = new LineCounter();
  const locate: Locate = (offset = 0) => ({ file, line: Math.max(1, lineCounter.linePos(offset).line) });
  try {
    checkLength(source, file);
    // The library's own check for repeated keys takes quadratic time.
    const options = { lineCounter, merge: true, stringKeys: true, uniqueKeys: false, prettyErrors: false };
    const document = parseDocument(source, options);
    const exhausted = document.errors.find(({ code }) => code === "RESOURCE_EXHAUSTION");
    if (exhausted) throw new Unreadable(locate(exhausted.pos[0]), ...TOO_DEEP);
    if (document.errors.length > 0) return reportSyntax(document, source, locate, problems);
    const { hints, lastAlias } = keepLines(document, locate);
    for (const { cause, cure, ...at } of hints) problems.add(at, cause, cure);
    return hints.length > 0 ? undefined : expand(document, lastAlias);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return limits.add(error.at, error.message, error.cure);
  }
}

/** The lexer alone is quick and keeps nothing, so it goes first. */
function checkLength(source: string, file: string): void {
  let [count, offset, depth] = [0, 0, 0];
  for (const token of new Lexer().lex(source)) {
    // The lexer marks where scalars and documents start with control characters of its own.
    if (token.length === 1 && token < " " && token !== source[offset]) continue;
    offset += token.length;
    depth += NESTING.get(token) ?? 0;
    if (depth > MAX_DEPTH + 1) throw new Unreadable({ file, line: lineAt(source, offset) }, ...TOO_DEEP);
    // Each line and escape within a text costs as much as a token.
    count += token.length > 1 ? token.split(/[\n\\]/, MAX_TOKENS + 1).length : 1;
    if (count <= MAX_TOKENS) continue;
    throw new Unreadable(
      { file, line: lineAt(source, offset - token.length) },
      `The file has more than ${MAX_TOKENS} keys, values, signs and lines.`,
      "Split it into several files.",
    );
  }
}

/** One mistake causes errors on the lines after it too, so only the first of each kind is reported. */
function reportSyntax({ errors }: Document, source: string, locate: Locate, problems: Problems): undefined {
  const lines = source.split("\n");
  const start = errors.reduce((least, { pos }) => Math.min(least, pos[0]), source.length);
  const { file, line: first } = locate(start);
  for (const line of [first, first - 1, first + 1]) {
    const hint = pasteHint(lines[line - 1] ?? "");
    if (hint) return problems.add({ file, line }, hint.cause, hint.cure);
  }
  for (const [error] of groupBy(errors, ({ code }) => code).values()) {
    const hint = error && syntaxHint(error);
    if (hint) problems.add(locate(error.pos[0]), hint.cause, hint.cure);
  }
  return undefined;
}

/** The key under which a mapping keeps its own line. A list keeps its own in a last item. */
const LINE = Symbol("line");

/**
 * The library resolves aliases and merge keys when it makes JavaScript values, which have no lines. So this puts the
 * lines into the document: a scalar's value becomes its node, and a key's value becomes [the key's place, the value].
 */
function keepLines(document: Document, locate: Locate): { hints: Problem[]; lastAlias: Location } {
  const hints: Problem[] = [];
  const anchors = new Set<string>();
  let lastAlias = locate();
  const mark = (node: unknown, depth: number): void => {
    if (!isNode(node)) return;
    const at = locate(node.range?.[0]);
    if (depth > MAX_DEPTH) throw new Unreadable(at, ...TOO_DEEP);
    const hint = meaningHint(node, anchors);
    if (hint) hints.push({ ...at, ...hint });
    if (isAlias(node)) lastAlias = at;
    const ownLine = new Pair(new Scalar(LINE), new Scalar(at));
    if (isSeq(node)) {
      for (const item of node.items) mark(item, depth + 1);
      node.items.push(Object.assign(new YAMLMap(), { items: [ownLine] }));
    }
    if (isScalar(node)) {
      const { value = null, source, type } = node;
      node.value = {
        ...at,
        kind: "scalar",
        value,
        spelling: source || String(value),
        isBare: type === "PLAIN",
      };
    }
    if (isMap(node)) {
      const names = new Set<string>();
      for (const pair of node.items) {
        const key = isScalar(pair.key) ? pair.key : new Scalar("");
        const [name, place] = [key.source || String(key.value), locate(key.range?.[0])];
        const keyHint = names.has(name) ? repeatedKeyHint(name) : meaningHint(key, anchors);
        if (keyHint) hints.push({ ...place, ...keyHint });
        mark(pair.value, depth + 1);
        if (name === "<<") continue;
        names.add(name);
        pair.key = new Scalar(name);
        pair.value = Object.assign(new YAMLSeq(), { items: [new Scalar(place), pair.value] });
      }
      node.items.push(ownLine);
    }
    if (node.anchor) anchors.add(node.anchor);
  };
  mark(document.contents, 0);
  return { hints, lastAlias };
}

/** Only aliases can exceed a limit at this stage, so the problem is reported at an alias. */
function expand(document: Document, alias: Location): Node {
  const tooLarge = (limit: string): Unreadable =>
    new Unreadable(alias, `The file expands to more than ${limit}.`, "Use fewer aliases.");
  const total = { values: 0, characters: 0 };
  const toNode = (value: unknown, { file, line }: Location, depth: number): Node => {
    if (depth > MAX_DEPTH) throw new Unreadable(alias, ...TOO_DEEP);
    if (++total.values > MAX_VALUES) throw tooLarge(`${MAX_VALUES} values`);
    if (Array.isArray(value)) {
      const at = value.at(-1).get(LINE);
      return { ...at, kind: "array", items: value.slice(0, -1).map((item) => toNode(item, at, depth + 1)) };
    }
    if (value instanceof Map) {
      const entries = new Map<string, MappingEntry>();
      for (const [name, entry] of value)
        if (name !== LINE) entries.set(name, { key: entry[0], value: toNode(entry[1], entry[0], depth + 1) });
      return { ...value.get(LINE), kind: "object", entries };
    }
    const scalar = {
      file,
      line,
      kind: "scalar",
      value: null,
      spelling: "null",
      isBare: false,
      ...record(value),
    } as const;
    total.characters += scalar.spelling.length;
    if (total.characters > MAX_FILE_MB * 1e6) throw tooLarge(`${MAX_FILE_MB} MB`);
    return scalar;
  };
  try {
    return toNode(document.toJS({ mapAsMap: true, maxAliasCount: MAX_VALUES }), { ...alias, line: 1 }, 0);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    if (error instanceof ReferenceError) throw tooLarge(`${MAX_VALUES} values`);
    throw new Unreadable(alias, `${messageOf(error)}.`, 'Point "<<" at the anchor of a mapping.');
  }
}
