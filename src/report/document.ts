import type { Cell, Share } from "../verdict/cells.js";
import type { MetricName } from "../verdict/metrics.js";
import type { Report } from "../verdict/report.js";
import { type Block, type Column, tableOf } from "./blocks.js";
import { FIGURES, figure } from "./figures.js";

const share = ({ count, of }: Share): string | undefined => (of > 0 ? `${count}/${of}` : undefined);
const meanOf = (metric: MetricName): Column<Cell> => ({
  title: FIGURES[metric].title,
  cell: (cell) => figure(metric, cell.mean[metric]),
});

export function reportDocument(report: Report): Block[] {
  return [
    { kind: "heading", text: report.name + (report.simulated ? " (simulated model)" : "") },
    tableOf(report.cells, [
      { title: "model", align: "left", cell: (cell) => cell.model },
      { title: "arm", align: "left", cell: (cell) => cell.arm },
      { title: "passed", cell: (cell) => `${cell.passed}/${cell.passed + cell.failed}` },
      { title: "lost", cell: (cell) => String(cell.errors + cell.invalid) },
      { title: "tokens", cell: (cell) => figure("tokens", cell.mean.tokens) ?? "unknown" },
      ...(["costUsd", "wallMs", "toolCalls", "diffLines"] as const).map(meanOf),
      { title: "used", cell: (cell) => share(cell.used) },
    ]),
  ];
}
