import * as Plot from "@observablehq/plot";
import { groupBy } from "../../../system/collections.js";
import { FIGURES, percent } from "../../../verdict/text/format.js";
import type { PageCell, PageData } from "../data.js";
import { h } from "./dom.js";
import { dodge, figure, panels, styleOf, within } from "./plot.js";

const HEIGHT = 240;
const FRAME = { height: HEIGHT, marginTop: 14, marginBottom: 42, marginLeft: 46 };
const INNER_HEIGHT = HEIGHT - FRAME.marginTop - FRAME.marginBottom;
const PASS_RATE: Plot.ScaleOptions = {
  domain: [0, 1],
  ticks: 4,
  grid: true,
  label: null,
  tickFormat: percent,
};
const MAX_TOOLS = 12;

/** A panel for each model, on the same axes where their spend is of one kind. */
export function passRateAgainstSpend({ cells, arms }: PageData): HTMLElement[] {
  const points = cells.flatMap(({ spend, ...cell }) =>
    spend === null || cell.graded === 0 ? [] : [{ ...cell, x: spend, y: cell.passed / cell.graded }],
  );
  const byModel = groupBy(points, ({ model, judged }) => model + (judged ? " (model-judged)" : ""));
  const figures = [...byModel].map(([model, own]) => {
    const metric = own[0]?.metric ?? "tokens";
    const { title, write } = FIGURES[metric];
    const right =
      1.15 * Math.max(...points.filter((point) => point.metric === metric).map(({ x }) => x)) || 1;
    const words = own.map(({ arm, x, y }) => `${arm}: ${percent(y)} for ${write(x)}.`).join(" ");
    const shifts = dodge(own.map(({ y }) => (1 - y) * INNER_HEIGHT));
    return figure(`Pass rate against spend, on ${model}`, words, (width) => ({
      ...FRAME,
      x: {
        domain: [0, right],
        ticks: width / 110,
        tickFormat: write,
        label: `mean ${title} of a trial`,
        labelAnchor: "center",
        labelArrow: false,
      },
      y: PASS_RATE,
      // Points can lie on top of each other, so the names stand apart, each at the end of a line.
      marginRight: width / 4,
      marks: own.map(({ arm, x, y }, index) => {
        const end = y - (shifts[index] ?? 0) / INNER_HEIGHT;
        const { fill, symbol } = styleOf(arms, arm);
        return [
          Plot.link([arm], { x1: x, y1: y, x2: right, y2: end, stroke: fill, strokeDasharray: "1 3" }),
          Plot.dot([arm], { x, y, r: 6, fill, symbol, stroke: "var(--card)" }),
          Plot.text([arm], { x: right, y: end, dx: 6, textAnchor: "start", ...within(width / 4 - 6) }),
        ];
      }),
    }));
  });
  const note = "Arms with no graded trial, or unknown spend, are not drawn.";
  return [panels(figures), ...(points.length < cells.length ? [h("p", { class: "quiet" }, note)] : [])];
}

export function toolUse({ cells, arms }: PageData): HTMLElement[] {
  const most = Math.max(...cells.map(({ tools }) => tools?.[0]?.calls ?? 0));
  const panel = ({ model, arm, tools }: PageCell): HTMLElement[] => {
    if (!tools) return [];
    const caption = `${arm} on ${model}: mean calls in a trial`;
    if (tools.length === 0)
      return [h("figure", {}, h("figcaption", {}, caption), h("p", {}, "It called no tool."))];
    const rest = tools.slice(MAX_TOOLS).map(({ name }) => name);
    const shown = tools.slice(0, MAX_TOOLS);
    const mean = ({ calls }: { calls: number }): string => String(Number(calls.toPrecision(2)));
    const drawn = figure(caption, shown.map((tool) => `${tool.name}: ${mean(tool)}.`).join(" "), (width) => ({
      height: 26 * shown.length + 4,
      margin: 2,
      marginLeft: width * 0.42,
      marginRight: 44,
      x: { domain: [0, most], axis: null },
      y: { domain: shown.map(({ name }) => name), padding: 0.3 },
      marks: [
        Plot.axisY({ tickSize: 0, label: null, ...within(width * 0.42 - 12) }),
        Plot.barX(shown, { x: "calls", y: "name", fill: styleOf(arms, arm).fill, rx: 2 }),
        Plot.text(shown, { x: "calls", y: "name", text: mean, dx: 6, textAnchor: "start" }),
      ],
    }));
    if (rest.length > 0)
      drawn.append(h("p", { class: "quiet" }, `And ${rest.length} that were called less.`));
    return [drawn];
  };
  return [panels(cells.flatMap(panel))];
}

export function trend({ trend: points, arms }: PageData): HTMLElement[] {
  const figures = [...groupBy(points, ({ model }) => model)].map(([model, own]) => {
    const dates = [...new Set(own.map(({ date }) => date))];
    const lines = [...groupBy(own, ({ arm }) => arm)];
    const shifts = dodge(lines.map(([, line]) => (1 - (line.at(-1)?.passRate ?? 0)) * INNER_HEIGHT));
    const at = { x: "date", y: "passRate" };
    return figure(
      `Pass rate by run, on ${model}. A ring marks a regression`,
      "The table below has its figures.",
      (width) => ({
        ...FRAME,
        marginRight: 90,
        x: {
          type: "point",
          domain: dates,
          ticks: dates.filter(
            (_, index) => (dates.length - 1 - index) % Math.ceil((70 * dates.length) / (width - 136)) === 0,
          ),
          tickFormat: (date: string) => date.slice(5, 10),
          label: null,
        },
        y: PASS_RATE,
        marks: lines.map(([arm, line], index) => [
          Plot.line(line, { ...at, stroke: styleOf(arms, arm).fill }),
          Plot.dot(line, { ...at, r: 4, ...styleOf(arms, arm) }),
          Plot.dot(
            line.filter(({ isAlarm }) => isAlarm),
            { ...at, r: 10, stroke: "var(--bad)" },
          ),
          Plot.text(line.slice(-1), {
            ...at,
            text: "arm",
            dx: 14,
            dy: shifts[index],
            textAnchor: "start",
            ...within(80),
          }),
        ]),
      }),
    );
  });
  return [panels(figures)];
}
