import type { PageData, PageTrial, Transcript } from "../data.js";
import { type Content, h, textOf } from "./dom.js";
import { badge } from "./marks.js";
import { currentRoute, linkTo, type PageRoute } from "./route.js";
import { conversationOf, diffOf, gatesOf, quiet, turnsOf } from "./transcript.js";

interface PairSide {
  trial: PageTrial;
  transcript: Transcript | null;
}

/** A trial beside its pair, over the page. `show` opens or closes it, as the address says. */
export function pairView(data: PageData): { element: HTMLElement; show(route: PageRoute): void } {
  const dialog = h("dialog", { "aria-labelledby": "pair-title" });
  dialog.addEventListener("close", () => {
    const route = currentRoute();
    if (route.trial && !dialog.open) location.hash = linkTo({ ...route, trial: "", with: "" });
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  const show = (route: PageRoute): void => {
    const index = data.trials.findIndex(({ id }) => id === route.trial);
    if (index < 0) {
      dialog.close();
      return;
    }
    const close = h("button", { type: "button", autofocus: "" }, "Close");
    close.onclick = () => dialog.close();
    dialog.replaceChildren(content(data, index, route, close));
    if (!dialog.open) dialog.showModal();
    close.focus();
  };
  return { element: dialog, show };
}

function content(
  { trials, arms }: PageData,
  index: number,
  route: PageRoute,
  close: HTMLElement,
): HTMLElement {
  const sideAt = (at: number): PairSide => ({
    trial: trials[at] as PageTrial,
    transcript: JSON.parse(textOf(`transcript-${at}`) ?? "null"),
  });
  const { task, repeat, model, partners } = trials[index] as PageTrial;
  const partner = partners.find((other) => trials[other]?.arm === route.with) ?? partners[0];
  const sides = [index, ...(partner === undefined ? [] : [partner])]
    .map(sideAt)
    .sort((a, b) => arms.indexOf(a.trial.arm) - arms.indexOf(b.trial.arm));
  const others = partners.filter((other) => other !== partner).map((other) => trials[other]?.arm ?? "");
  const transcripts = sides.flatMap(({ transcript }) => transcript ?? []);
  const reference = transcripts.find((transcript) => transcript.reference)?.reference;

  const row = (
    title: string,
    draw: (transcript: Transcript) => Content[],
    ...more: HTMLElement[]
  ): Content => {
    const columns = sides.map(({ trial, transcript }) =>
      column(trial.arm, ...(transcript ? draw(transcript) : [quiet("Not in this page.")])),
    );
    return (
      transcripts.length > 0 &&
      h("section", {}, h("h3", {}, title), h("div", { class: "sides" }, ...columns), ...more)
    );
  };
  return h(
    "article",
    {},
    h("div", { class: "bar" }, h("h2", { id: "pair-title" }, `${task} #${repeat}, on ${model}`), close),
    others.length > 0 &&
      h(
        "p",
        { class: "legend" },
        "Compare with:",
        ...others.map((arm) => h("a", { href: linkTo({ ...route, with: arm }) }, arm)),
      ),
    h("div", { class: "sides" }, ...sides.map(summaryOf)),
    row("Gates and judges", gatesOf),
    transcripts.some(({ patch }) => patch !== null) &&
      row(
        "Patch",
        ({ patch }) => [diffOf(patch ?? "")],
        ...(reference ? [column("the reference", diffOf(reference))] : []),
      ),
    row("Tokens of each request", (transcript) => turnsOf(transcript, transcripts)),
    row("Conversation", conversationOf),
  );
}

function column(name: string, ...children: Content[]): HTMLElement {
  return h("div", { class: "side" }, h("h4", {}, name), ...children);
}

function summaryOf({ trial, transcript }: PairSide): HTMLElement {
  const { id, arm, outcome, reason, facts } = trial;
  const command = h("code", {}, `liftbench show DIR ${id}`);
  const raw = h("a", { href: `trials/${encodeURIComponent(id)}/trajectory.json` }, "the raw file");
  const pointer = transcript
    ? transcript.isCut &&
      h("p", { class: "quiet" }, "Long parts are cut. All of it is in ", raw, ", and in ", command)
    : h("p", { class: "quiet" }, "Its transcript is not in this page. To see it, run ", command);
  return h(
    "div",
    { class: "side summary" },
    h("h3", {}, badge(outcome, `${arm}: ${outcome}`)),
    reason && h("p", {}, reason),
    quiet(facts),
    pointer,
  );
}
