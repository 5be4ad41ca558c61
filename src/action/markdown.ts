import type { DocNode } from "../report/blocks.js";
import { pageDocuments } from "../report/document.js";
import { drawAsMarkdown } from "../report/markdown.js";
import type { Report } from "../verdict/report.js";

/** GitHub takes 65,535 bytes in a comment, an issue or a check, and a mebibyte in a step summary. */
export const POST_BYTES = 65_000;
export const SUMMARY_BYTES = 1_000_000;

/** The fullest of some documents that fits. If none does, the last loses blocks from its end. */
export function fit(documents: DocNode[][], footer: string, limit: number): string {
  const shortened = "The rest is too long for this place, and is in report.md.\n\n";
  const draw = (blocks: DocNode[], isWhole: boolean): string =>
    `${drawAsMarkdown(blocks)}\n${isWhole ? "" : shortened}${footer}`.trimEnd();
  const fits = (text: string): boolean => Buffer.byteLength(text) <= limit;
  const fitting = documents.map((blocks, index) => draw(blocks, index === 0)).find(fits);
  if (fitting) return fitting;
  let blocks = documents.at(-1) ?? [];
  while (blocks.length > 1 && !fits(draw(blocks, false))) blocks = blocks.slice(0, blocks.length >> 1);
  const text = draw(blocks, false);
  return fits(text) ? text : `${text.slice(0, limit / 4)}…`;
}

export function reportPage(report: Report, footer: string, limit: number, trend: DocNode[] = []): string {
  return fit(pageDocuments(report, trend), footer, limit);
}
