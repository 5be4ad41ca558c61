import * as Plot from "@observablehq/plot";
import { FIGURES } from "../../../verdict/text/format.js";
import type { Step } from "../../trial.js";
import type { Transcript } from "../data.js";
import { type Content, h } from "./dom.js";
import { badge } from "./marks.js";
import { figure } from "./plot.js";

const OPEN_UP_TO = 900;
const { write: count } = FIGURES.tokens;

export function quiet(text: string): HTMLElement {
  return h("p", { class: "quiet" }, text);
}

export function gatesOf({ gates, votes, gateLog }: Transcript): Content[] {
  if (gates.length + votes.length === 0) return [quiet("No gate ran.")];
  const items = gates.map(({ name, pass, detail }) =>
    h("li", {}, badge(pass ? "pass" : "fail", `${name}: ${pass ? "pass" : "fail"}`), detail && quiet(detail)),
  );
  return [
    h("ul", { class: "gates" }, ...items, ...votes.map((vote) => h("li", {}, vote))),
    gateLog && h("details", {}, h("summary", {}, "Gate output"), h("pre", {}, gateLog)),
  ];
}

/** On the same axes as its pair's. */
export function turnsOf({ turns }: Transcript, both: Transcript[]): Content[] {
  if (turns.length === 0) return [quiet("No request to a model was recorded.")];
  const all = both.flatMap((transcript) => transcript.turns);
  const most = Math.max(1, ...all.map(({ input, output }) => (input ?? 0) + (output ?? 0)));
  const requests = Array.from(
    { length: Math.max(...both.map((one) => one.turns.length)) },
    (_, index) => index + 1,
  );
  const bars = turns.map((turn, index) => ({
    ...turn,
    x: index + 1,
    total: (turn.input ?? 0) + (turn.output ?? 0),
  }));
  const said = ({ x, input, output }: (typeof bars)[number]): string =>
    `Request ${x}: ${input === null ? "unknown" : `${count(input)} in, ${count(output ?? 0)} out`}.`;
  return [
    figure("Input below, output on top", bars.map(said).join(" "), () => ({
      height: 130,
      marginTop: 8,
      marginLeft: 56,
      marginBottom: 24,
      x: {
        domain: requests,
        ticks: requests.filter((x) => (x - 1) % Math.ceil(requests.length / 10) === 0),
        label: null,
      },
      y: { domain: [0, most], nice: true, ticks: 3, grid: true, tickFormat: count, label: null },
      marks: [
        Plot.barY(bars, {
          x: "x",
          y1: 0,
          y2: "input",
          fill: "var(--line)",
          stroke: "var(--quiet)",
          strokeWidth: 0.5,
          title: said,
        }),
        Plot.barY(bars, { x: "x", y1: "input", y2: "total", fill: "var(--accent)", title: said }),
        Plot.text(
          bars.filter(({ input }) => input === null),
          { x: "x", y: 0, dy: -10, text: () => "?" },
        ),
      ],
    })),
  ];
}

export function conversationOf({ steps }: Transcript): Content[] {
  const calls = steps.filter(({ kind }) => kind === "call").map(({ title }) => title.replace("call of ", ""));
  return [
    quiet(calls.length > 0 ? `Calls: ${calls.join(" → ")}` : "No tool was called."),
    ...steps.map(stepOf),
  ];
}

function stepOf({ kind, title, text }: Step): HTMLElement {
  const shown = kind === "call" ? readableArguments(text) : text;
  const isOpen = kind !== "system" && kind !== "reasoning" && (shown.length < OPEN_UP_TO || kind !== "tool");
  return h(
    "details",
    { class: `step ${kind}`, ...(isOpen && { open: "" }) },
    h("summary", {}, title),
    h("pre", {}, shown),
  );
}

/** Code inside a JSON string is unreadable, so each argument gets its own lines. */
function readableArguments(json: string): string {
  try {
    const input: unknown = JSON.parse(json);
    const entries = typeof input === "object" && input && !Array.isArray(input) ? Object.entries(input) : [];
    const lines = entries.map(
      ([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
    );
    return lines.join("\n") || json;
  } catch {
    return json;
  }
}

export function diffOf(patch: string): HTMLElement {
  if (!patch) return quiet("It changed nothing.");
  const kindOf = (line: string): string =>
    /^(diff |index |--- |\+\+\+ |@@)/.test(line)
      ? "meta"
      : ({ "+": "added", "-": "deleted" }[line.charAt(0)] ?? "");
  const lines = patch.trimEnd().split("\n");
  return h("pre", { class: "diff" }, ...lines.map((line) => h("span", { class: kindOf(line) }, `${line}\n`)));
}
