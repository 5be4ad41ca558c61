import stringWidth from "string-width";
import { oneLine, printable } from "../system/text.js";
import type { DocNode, Table } from "./blocks.js";

export function drawForTerminal(blocks: DocNode[]): string {
  return `${blocks.map(draw).join("\n\n")}\n`;
}

function draw(block: DocNode): string {
  switch (block.kind) {
    case "heading":
      return oneLine(block.text);
    case "paragraph":
      return wrap(oneLine(`${block.lead ?? ""} ${block.text}`), "");
    case "list":
      return block.items.map((item) => `- ${wrap(oneLine(item), "  ")}`).join("\n");
    case "code":
      return printable(block.text).replace(/^(?=.)/gm, "  ");
    case "table":
      return drawTable(block);
    case "details":
      return `${oneLine(block.title)}\n${block.blocks.map(draw).join("\n\n")}`;
  }
}

/** A terminal would break lines inside words. Anything else gets whole lines, which are easier to search. */
function wrap(text: string, indent: string): string {
  const width = Math.min(process.stdout.columns || Number.POSITIVE_INFINITY, text.length + 9) - indent.length;
  return text.replace(new RegExp(`(.{1,${Math.max(20, width - 1)}})( |$)`, "g"), `$1\n${indent}`).trimEnd();
}

function drawTable({ columns, rows }: Table): string {
  const lines = [columns.map((column) => column.title), ...rows].map((row) =>
    row.map((cell) => oneLine(cell)),
  );
  const widths = columns.map((_, index) =>
    lines.reduce((most, row) => Math.max(most, stringWidth(row[index] ?? "")), 0),
  );
  const pad = (cell: string, index: number): string => {
    const gap = " ".repeat((widths[index] ?? 0) - stringWidth(cell));
    return columns[index]?.align === "left" ? cell + gap : gap + cell;
  };
  return lines.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
}
