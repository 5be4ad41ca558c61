import type { YAMLError, Node as YamlNode } from "yaml";
import { isAlias, isScalar } from "yaml";
import { oneLine } from "../../system/text.js";

export interface Hint {
  cause: string;
  cure: string;
}

const SYNTAX_CURES: Record<string, string> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_DQ_ESCAPE: "Double each backslash, or in YAML use single quotes.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around any text that holds ": ".',
};
const GENERAL_CURE =
  "Check the indentation and brackets, and put quotes around text with punctuation or ${…}.";

/** Recognises characters that come with pasted text. The parser blames nearby lines, and an editor may not show them. */
const PASTED: (Hint & { sign: RegExp })[] = [
  { sign: /^ *\t/, cause: "This line is indented with a tab.", cure: "Indent with spaces." },
  { sign: /(^ *-?|:)\u00a0/, cause: "This line has a no-break space.", cure: "Type a plain space there." },
  { sign: /^```/, cause: "This line is a Markdown fence.", cure: "Remove it." },
  { sign: /^<{7} /, cause: "A merge conflict starts here.", cure: "Resolve it." },
];

export function syntaxHint({ code, message }: YAMLError): Hint {
  if (code === "MULTIPLE_DOCS")
    return { cause: "The file holds several YAML documents.", cure: "Remove the `---` line." };
  return { cause: `${oneLine(message, 120)}.`, cure: SYNTAX_CURES[code] ?? GENERAL_CURE };
}

export function pasteHint(line: string): Hint | undefined {
  return PASTED.find(({ sign }) => sign.test(line));
}

export function repeatedKeyHint(name: string): Hint {
  return { cause: `"${oneLine(name, 60)}" is given twice.`, cure: "Remove or rename one of the two." };
}

/** Recognises valid YAML that probably does not mean what its writer meant. */
export function meaningHint(node: YamlNode, anchors: ReadonlySet<string>): Hint | undefined {
  if (isAlias(node) && !anchors.has(node.source)) {
    const cause = `"*${oneLine(node.source, 40)}" names no anchor that ends before it.`;
    return { cause, cure: "Put quotes around text that starts with *." };
  }
  if (node.tag && !node.tag.startsWith("tag:yaml.org,")) {
    return {
      cause: `YAML takes "${oneLine(node.tag, 40)}" for a tag, and drops it.`,
      cure: "Put quotes around text that starts with !.",
    };
  }
  if (!isScalar(node) || typeof node.value !== "string") return undefined;
  if (node.type === "QUOTE_DOUBLE" && node.value.includes("\b"))
    return { cause: "Between double quotes, \\b is a backspace.", cure: "Write \\\\b." };
  if (node.type !== "PLAIN") return undefined;
  if (node.value.includes(" ") && /^\d/.test(node.comment ?? "")) {
    return {
      cause: `YAML takes "#${oneLine(node.comment ?? "", 20)}" for a comment, and drops it.`,
      cure: "Put quotes around the text, or a space after the #.",
    };
  }
  if (/^(“[^“”]*”|‘[^‘’]*’)$/.test(node.value))
    return { cause: "Curly quotes would be part of this text.", cure: "Use straight quotes around it." };
  return undefined;
}
