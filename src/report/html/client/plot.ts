import * as Plot from "@observablehq/plot";
import { h } from "./dom.js";

const FONT_SIZE = 13;
const LINE_HEIGHT = 16;
const SYMBOLS = ["circle", "diamond", "square", "triangle", "star", "cross", "wye"] as const;
const COLOURS = 6;

/** An arm has one shape and one colour in every plot, and its name beside it. */
export function styleOf(arms: string[], arm: string): { symbol: (typeof SYMBOLS)[number]; fill: string } {
  const index = Math.max(0, arms.indexOf(arm));
  return { symbol: SYMBOLS[index % SYMBOLS.length] ?? "circle", fill: `var(--arm-${index % COLOURS})` };
}

/** A plot that is drawn for the width that it has, again whenever that changes. `words` say the same to a screen reader. */
export function figure(
  caption: string,
  words: string,
  options: (width: number) => Plot.PlotOptions,
): HTMLElement {
  const canvas = h("div");
  let drawnAt = 0;
  const draw = (): void => {
    const width = canvas.clientWidth;
    if (width === drawnAt || width === 0) return;
    drawnAt = width;
    const svg = Plot.plot({
      width,
      style: { fontSize: `${FONT_SIZE}px`, overflow: "visible" },
      ...options(width),
    });
    for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", `${caption}. ${words}`);
    canvas.replaceChildren(svg);
  };
  // Drawing changes the height, which an observer may not do in its own turn.
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(canvas);
  return h("figure", {}, h("figcaption", {}, caption), canvas);
}

export function panels(figures: HTMLElement[]): HTMLElement {
  return h("div", { class: "panels" }, ...figures);
}

/** Text options that keep a label within so many pixels. Plot guesses widths for a narrow font. */
export function within(pixels: number, widthOfFont = 1.1): Plot.TextOptions {
  return { lineWidth: pixels / FONT_SIZE / widthOfFont, textOverflow: "ellipsis-middle" };
}

/** How far down each of some labels must move from its place, in pixels, so that none covers another. */
export function dodge(places: number[]): number[] {
  const shifts = places.map(() => 0);
  let floor = Number.NEGATIVE_INFINITY;
  for (const [index, place] of [...places.entries()].sort((a, b) => a[1] - b[1])) {
    floor = Math.max(place, floor + LINE_HEIGHT);
    shifts[index] = floor - place;
  }
  return shifts;
}
