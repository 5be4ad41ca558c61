import type { DocNode, Table } from "../blocks.js";
import { escapeMarkup as text } from "../markup.js";

export function drawAsHtml(blocks: DocNode[]): string {
  return blocks.map(draw).join("\n");
}

function draw(block: DocNode): string {
  switch (block.kind) {
    case "heading":
      return `<h3>${text(block.text)}</h3>`;
    case "paragraph":
      return `<p>${block.lead ? `<strong>${text(block.lead)}</strong> ` : ""}${text(block.text)}</p>`;
    case "list":
      return `<ul class="notes">${block.items.map((item) => `<li>${text(item)}</li>`).join("")}</ul>`;
    case "code":
      return `<pre>${text(block.text)}</pre>`;
    case "table":
      return drawTable(block);
    case "details":
      return `<details><summary>${text(block.title)}</summary>${drawAsHtml(block.blocks)}</details>`;
  }
}

function drawTable({ columns, rows }: Table): string {
  const cell = (tag: string, content: string, index: number): string =>
    `<${tag}${columns[index]?.align === "right" ? ' class="figure"' : ""}>${text(content)}</${tag}>`;
  const head = columns.map(({ title }, index) => cell(title ? "th" : "td", title, index)).join("");
  const body = rows.map(
    (row) => `<tr>${row.map((content, index) => cell("td", content, index)).join("")}</tr>`,
  );
  // What may scroll sideways must take the keyboard's focus.
  return `<div class="scrolls" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body.join("")}</tbody></table></div>`;
}
