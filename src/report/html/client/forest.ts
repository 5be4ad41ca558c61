import * as Plot from "@observablehq/plot";
import { unique } from "../../../system/collections.js";
import type { Compared } from "../../../verdict/comparison.js";
import type { Finding } from "../../../verdict/decision-rules.js";
import { FIGURES, hundredths, range, signed } from "../../../verdict/text/format.js";
import type { PageData } from "../data.js";
import { h } from "./dom.js";
import { figure, panels, within } from "./plot.js";

const ROW_HEIGHT = 66;
const LOOKS = {
  better: { symbol: "diamond", fill: "var(--good)", stroke: "var(--good)" },
  worse: { symbol: "square", fill: "var(--bad)", stroke: "var(--bad)" },
  unclear: { symbol: "circle", fill: "var(--card)", stroke: "var(--quiet)" },
} as const;

interface Row extends Compared {
  label: string;
  finding: Finding;
}

/** The two deciding changes of every comparison, with their intervals, against the margins. */
export function forest({ comparisons, margins }: PageData): HTMLElement[] {
  if (comparisons.length === 0) return [];
  const metrics = unique(comparisons.map(({ spend }) => FIGURES[spend.metric].title));
  const labelOf = ({ arm, baseline, model, judged }: PageData["comparisons"][number]): string =>
    `${arm} against ${baseline}, on ${model}${judged ? " (model-judged)" : ""}`;
  const passRates = comparisons.map((one) => ({ ...one.passRate, label: labelOf(one) }));
  const spends = comparisons.map((one) => ({
    ...one.spend,
    label: (metrics.length > 1 ? `${FIGURES[one.spend.metric].title}: ` : "") + labelOf(one),
  }));
  return [
    panels([
      panel("Pass rate: higher is better", passRates, margins.passRate, " points"),
      panel(`Spend in ${metrics.join(" or ")}: lower is better`, spends, margins.spend, "%"),
    ]),
    h(
      "p",
      { class: "quiet" },
      `Each line is a 95% interval. The shaded band holds changes too small to matter: ${hundredths(margins.passRate)} points, and ${hundredths(margins.spend)}%.`,
    ),
  ];
}

function panel(caption: string, rows: Row[], margin: number, unit: string): HTMLElement {
  const said = (row: Row): string =>
    row.change === null ? "unknown" : `${signed(row.change)}${unit} (${range(row)}) ${row.finding}`;
  const ends = rows.flatMap(({ low, change, high }) => [low ?? 0, change ?? 0, high ?? 0]);
  const [left, right] = [
    1.15 * Math.min(-1.5 * margin, -0.05, ...ends),
    1.15 * Math.max(1.5 * margin, 0.05, ...ends),
  ];
  const markRow = (row: Row, y: number, width: number): Plot.Markish[] => {
    const { low, high, change, finding } = row;
    const line = {
      y,
      x: left,
      textAnchor: "start",
      ...within(width),
    } as const;
    const words = [
      Plot.text([row.label], { ...line, ...within(width, 1.35), dy: -19, fontWeight: 600 }),
      Plot.text([said(row)], { ...line, dy: -3 }),
    ];
    if (change === null) return words;
    const strip = { y1: y + 0.09, y2: y + 0.39 };
    const { stroke } = LOOKS[finding];
    const markerEnd = high === null ? "arrow" : undefined;
    return [
      ...words,
      Plot.rect([y], { x1: -margin, x2: margin, ...strip, fill: "var(--band)" }),
      Plot.ruleX([0], { ...strip, stroke: "var(--quiet)" }),
      Plot.ruleY([y], { x1: low ?? left, x2: high ?? right, dy: 16, stroke, strokeWidth: 2.5, markerEnd }),
      Plot.dot([row], { x: change, y, dy: 16, r: 5, strokeWidth: 2, ...LOOKS[finding] }),
    ];
  };
  return figure(caption, rows.map((row) => `${row.label}: ${said(row)}.`).join(" "), (width) => ({
    height: rows.length * ROW_HEIGHT + 34,
    margin: 4,
    marginBottom: 28,
    x: {
      domain: [left, right],
      ticks: width / 110,
      label: null,
      tickFormat: (x: number) => signed(x) + (x && unit === "%" ? unit : ""),
    },
    y: { domain: [rows.length - 0.5, -0.5], axis: null },
    marks: rows.map((row, index) => markRow(row, index, width)),
  }));
}
