import type { Outcome } from "../../../results/trial.js";
import { unique } from "../../../system/collections.js";
import type { PageData, PageTrial } from "../data.js";
import { h, textOf } from "./dom.js";
import { grid } from "./grid.js";
import { badge, SIGNS } from "./marks.js";
import { currentRoute, linkTo, type PageRoute } from "./route.js";

const OUTCOMES = Object.keys(SIGNS) as Outcome[];
const FILTERS = ["outcome", "task", "text"] as const;

/** The filters and the grid under them. `show` brings both in line with the address. */
export function trialBrowser(data: PageData): { element: HTMLElement; show(route: PageRoute): void } {
  const choice = (values: string[]): HTMLSelectElement => {
    const select = h("select", {}, h("option", { value: "" }, "any"));
    for (const value of values) select.append(h("option", { value }, value));
    return select;
  };
  const controls = {
    outcome: choice(["flipped", ...OUTCOMES]),
    task: choice(unique(data.trials.map(({ task }) => task)).sort()),
    text: h("input", { type: "search", placeholder: "in names, reasons and transcripts" }),
  };
  const labels = { outcome: "Outcome", task: "Task", text: "Text" };
  const filters = h(
    "search",
    {},
    ...FILTERS.map((key) => h("label", {}, h("span", {}, labels[key]), controls[key])),
  );
  const [count, holder] = [h("span", { role: "status" }), h("div")];
  let shownFor: string | undefined;

  const show = (route: PageRoute): void => {
    const key = JSON.stringify(FILTERS.map((name) => route[name]));
    // Opening and closing a trial leaves the grid, and the focus in it, as they were.
    if (key === shownFor) return;
    shownFor = key;
    for (const name of FILTERS) if (controls[name].value !== route[name]) controls[name].value = route[name];
    const trials = data.trials.filter((trial, index) => matches(trial, index, route));
    count.textContent = `${trials.length} of ${data.trials.length} trials.`;
    holder.replaceChildren(grid(data.arms, trials, route));
  };
  filters.addEventListener("input", () => {
    const { outcome, task, text } = controls;
    history.replaceState(
      null,
      "",
      linkTo({ ...currentRoute(), outcome: outcome.value, task: task.value, text: text.value }),
    );
    requestAnimationFrame(() => show(currentRoute()));
  });
  const legend = h(
    "p",
    { class: "legend quiet" },
    ...OUTCOMES.map((outcome) => badge(outcome)),
    h("span", {}, count, " A mark opens its trial beside its pair. Arrow keys move between marks."),
  );
  return { element: h("div", {}, filters, legend, holder), show };
}

function matches(trial: PageTrial, index: number, { outcome, task, text }: PageRoute): boolean {
  if (task && trial.task !== task) return false;
  if (outcome && (outcome === "flipped" ? !trial.flipped : trial.outcome !== outcome)) return false;
  return !text || searchable(trial, index).includes(text.toLowerCase());
}

const searchables = new Map<PageTrial, string>();

function searchable(trial: PageTrial, index: number): string {
  let known = searchables.get(trial);
  if (known === undefined) {
    const texts = [trial.id, trial.model, trial.arm, trial.task, trial.reason];
    // The reference is the same in every trial of a task, and so tells none apart.
    JSON.parse(textOf(`transcript-${index}`) ?? "null", (key, value) => {
      if (typeof value === "string" && key !== "kind" && key !== "reference") texts.push(value);
      return value;
    });
    known = texts.join("\n").toLowerCase();
    searchables.set(trial, known);
  }
  return known;
}
