import type { Outcome } from "../../../results/trial.js";
import { h } from "./dom.js";

/** Each outcome has a sign of its own, so that colour is never all that tells them apart. */
export const SIGNS: Record<Outcome, string> = { pass: "✓", fail: "✕", error: "!", invalid: "?" };

export function badge(outcome: Outcome, words: string = outcome): HTMLElement {
  return h(
    "span",
    { class: "badge" },
    h("span", { class: `mark ${outcome}`, "aria-hidden": "true" }, SIGNS[outcome]),
    h("span", {}, words),
  );
}
