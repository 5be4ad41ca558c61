import stripJsonComments from "strip-json-comments";
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type YAMLMap,
} from "yaml";
import { groupBy } from "../../system/collections.js";
import { MAX_DEPTH } from "../../system/json.js";
import { oneLine } from "../../system/text.js";
import { meaningHint, pasteHint, syntaxHint } from "./hints.js";
import type { Location, Problems } from "./problems.js";
import { lineAt, MAX_FILE_MB } from "./read-file.js";

/** Far above any real bench, and far below what a file of nested aliases expands to. */
const MAX_VALUES = 500_000;
/** The parser keeps an object for each key, value, sign, gap and line. */
const MAX_TOKENS = 500_000;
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

/** How much a part of a file holds once its aliases are expanded. */
interface Size {
  values: number;
  characters: number;
  depth: number;
}

type Locate = (offset?: number) => Location;

class TooLarge extends Error {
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
  const lines = new LineCounter();
  const locate: Locate = (offset = 0) => ({ file, line: Math.max(1, lines.linePos(offset).line) });
  try {
    checkLength(source, file);
    // The library's own check for repeated keys takes quadratic time.
    const composer = new Composer({ stringKeys: true, uniqueKeys: false });
    const [document, second] = composer.compose(tokensOf(source, lines, locate), true);
    if (!document) return undefined;
    if (document.errors.length > 0) return reportSyntax(document, source, locate, problems);
    if (!second) return toNodes(document, locate, problems);
    return problems.add(
      locate(second.range[0]),
      "The file holds several YAML documents.",
      "Remove the `---` line.",
    );
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return limits.add(error.at, error.message, error.cure);
  }
}

/** The lexer alone is quick and keeps nothing, so it goes first. */
function checkLength(source: string, file: string): void {
  if (source.length < MAX_TOKENS) return;
  let [count, offset] = [0, 0];
  for (const token of new Lexer().lex(source)) {
    // The lexer marks where scalars and documents start with control characters of its own.
    if (token.length === 1 && token < " " && token !== source[offset]) continue;
    offset += token.length;
    // Each line and escape within a text costs as much as a token.
    count += token.length > 1 ? token.split(/[\n\\]/, MAX_TOKENS + 1).length : 1;
    if (count <= MAX_TOKENS) continue;
    throw new TooLarge(
      { file, line: lineAt(source, offset - token.length) },
      `The file has more than ${MAX_TOKENS} keys, values, signs and lines.`,
      "Split it into several files.",
    );
  }
}

/** Stops at the level that is too deep, before the parser has built the rest or run out of stack. */
function* tokensOf(source: string, lines: LineCounter, locate: Locate): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    // The stack also holds the document, and the scalar in hand.
    if (parser.stack.length > MAX_DEPTH + 2) throw new TooLarge(locate(parser.offset), ...TOO_DEEP);
  }
  yield* parser.end();
}

/** One slip makes the parser stumble over the lines after it, so of each kind only the first is told. */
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

/** An alias shares its anchor's node and adds its size, so a bomb of them is measured and never built. */
function toNodes(document: Document, locate: Locate, problems: Problems): Node | undefined {
  const anchors = new Map<string, { node: Node; size: Size }>();
  const total = { values: 0, characters: 0 };
  let deepest = 0;
  let isSound = true;
  const report = (at: Location, cause: string, cure: string): void => {
    isSound = false;
    problems.add(at, cause, cure);
  };

  const grow = (at: Location, { values, characters, depth }: Size): void => {
    total.values += values;
    total.characters += characters;
    deepest = Math.max(deepest, depth);
    if (depth > MAX_DEPTH) throw new TooLarge(at, ...TOO_DEEP);
    if (total.values <= MAX_VALUES && total.characters <= MAX_FILE_MB * 1e6) return;
    const limit = total.values > MAX_VALUES ? `${MAX_VALUES} values` : `${MAX_FILE_MB} MB`;
    throw new TooLarge(at, `The file expands to more than ${limit}.`, "Use fewer aliases.");
  };

  const convert = (written: unknown, parent: Location, depth: number): Node => {
    if (!isNode(written)) return build(written, parent, depth);
    const at = locate(written.range?.[0]);
    if (isAlias(written)) {
      const target = anchors.get(written.source);
      if (target) grow(at, { ...target.size, depth: depth + target.size.depth });
      else {
        const cause = `"*${oneLine(written.source, 40)}" names no anchor that ends before it.`;
        report(at, cause, "Put quotes around text that starts with *.");
      }
      return target?.node ?? { ...at, kind: "object", entries: new Map() };
    }
    const hint = meaningHint(written);
    if (hint) report(at, hint.cause, hint.cure);
    if (!written.anchor) return build(written, at, depth);

    anchors.delete(written.anchor);
    const before = { ...total, deepest };
    deepest = depth;
    const node = build(written, at, depth);
    const [values, characters] = [total.values - before.values, total.characters - before.characters];
    anchors.set(written.anchor, { node, size: { values, characters, depth: deepest - depth } });
    deepest = Math.max(deepest, before.deepest);
    return node;
  };

  const build = (written: unknown, at: Location, depth: number): Node => {
    const scalar = isScalar(written) ? written : undefined;
    grow(at, { values: 1, characters: scalar?.source?.length ?? 0, depth });
    if (isMap(written)) return { ...at, kind: "object", entries: entriesOf(written, at, depth + 1) };
    if (isSeq(written))
      return { ...at, kind: "array", items: written.items.map((item) => convert(item, at, depth + 1)) };
    const value = scalar?.value ?? null;
    const spelling = scalar?.source || String(value);
    return { ...at, kind: "scalar", value, spelling, isBare: scalar?.type === "PLAIN" };
  };

  const entriesOf = (mapping: YAMLMap, at: Location, depth: number): Map<string, MappingEntry> => {
    const entries = new Map<string, MappingEntry>();
    const own = new Set<string>();
    for (const pair of mapping.items) {
      const label = convert(pair.key, at, depth);
      const key = { file: label.file, line: label.line };
      const name = label.kind === "scalar" ? label.spelling : "";
      const value = convert(pair.value, key, depth);
      if (name === "<<") merge(value, entries);
      else if (own.has(name))
        report(key, `"${oneLine(name, 60)}" is given twice.`, "Remove or rename one of the two.");
      else entries.set(name, { key, value });
      own.add(name);
    }
    return entries;
  };

  const merge = (source: Node, entries: Map<string, MappingEntry>): void => {
    for (const mapping of source.kind === "array" ? source.items : [source]) {
      if (mapping.kind !== "object")
        report(mapping, '"<<" merges only mappings.', "Point it at the anchor of a mapping.");
      else for (const [name, entry] of mapping.entries) if (!entries.has(name)) entries.set(name, entry);
    }
  };

  const root = convert(document.contents, locate(), 0);
  return isSound ? root : undefined;
}
