import { oneLine, printable } from "../system/text.js";
import type { DocNode, Table } from "./blocks.js";

const JOINER = "&#8288;";
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export function drawAsMarkdown(blocks: DocNode[]): string {
  return `${blocks.map(draw).join("\n\n")}\n`;
}

/** Text that stays text on GitHub: no markup, no link, no mention and no reference to an issue. */
function escapeMarkdown(text: string): string {
  const escaped = oneLine(text)
    .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&")
    .replace(/^[#+=-](?!\d)|(?<=^\d+)[.)](?= |$)/, "\\$&");
  return inert(escaped);
}

/** GitHub finds mentions and links after it has read the Markdown, so only an invisible character stops it. */
function inert(text: string): string {
  return text.replace(
    /[&<>]|[@#](?=\w)|:(?=\/\/|\w+:)|www(?=\.)|\bGH(?=-\d)/gi,
    (sign) => ENTITIES[sign] ?? sign + JOINER,
  );
}

function draw(block: DocNode): string {
  switch (block.kind) {
    case "heading":
      return `#### ${escapeMarkdown(block.text)}`;
    case "paragraph":
      return `${block.lead ? `**${escapeMarkdown(block.lead)}** ` : ""}${escapeMarkdown(block.text)}`;
    case "list":
      return block.items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
    case "code": {
      const text = printable(block.text);
      const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
      const fence = "`".repeat(longest + 1);
      return `${fence}\n${text}\n${fence}`;
    }
    case "table":
      return drawTable(block);
    case "details":
      return `<details><summary>${inert(oneLine(block.title))}</summary>\n\n${drawAsMarkdown(block.blocks)}\n</details>`;
  }
}

function drawTable({ columns, rows }: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [
    line(columns.map(({ title }) => escapeMarkdown(title))),
    line(columns.map(({ align }) => (align === "left" ? ":--" : "--:"))),
    ...rows.map((row) => line(row.map(escapeMarkdown))),
  ].join("\n");
}
