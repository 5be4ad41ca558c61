import type { Trial } from "../results/trial.js";
import { sum } from "../stats/summary.js";
import { groupBy } from "../system/collections.js";
import { oneLine } from "../system/text.js";
import { escapeMarkup } from "./markup.js";
import { type Subject, trialsIn } from "./subject.js";
import { factsOf } from "./trial.js";

type Attributes = Record<string, string | number>;

/** A suite for each model and arm, and a case for each trial. A lost trial is an error, and no failure. */
export function junit(subject: Subject): string {
  const { report } = subject;
  const trials = trialsIn(subject);
  const suites = [...groupBy(trials, ({ model, arm }) => JSON.stringify([model, arm])).values()].map(
    (same) => {
      const { model, armModel, arm, simulated, replayed } = same[0] as Trial;
      const name = `${arm} on ${armModel ?? model}${simulated ? " (simulated)" : ""}${replayed ? " (replayed)" : ""}`;
      const verdicts = report.comparisons
        .filter((comparison) => comparison.model === model && comparison.arm === arm)
        .map(({ baseline, judged, verdict, summary }) =>
          element("property", {
            name: `${judged ? "model-judged " : ""}verdict against ${baseline}`,
            value: `${verdict}: ${summary}`,
          }),
        );
      return element("testsuite", { name, ...totalsOf(same) }, [
        ...(verdicts.length > 0 ? [element("properties", {}, verdicts)] : []),
        ...same.map((trial) => caseOf(trial, name)),
      ]);
    },
  );
  const root = element("testsuites", { name: report.name, ...totalsOf(trials) }, suites);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

function caseOf(trial: Trial, classname: string): string {
  const { task, repeat, outcome, reason, wallMs } = trial;
  const tag = outcome === "fail" ? "failure" : "error";
  const fault = element(tag, { type: outcome, message: oneLine(reason ?? outcome, 200) }, reason ?? "");
  return element(
    "testcase",
    { classname, name: `${task} #${repeat}`, ...(wallMs !== null && { time: wallMs / 1000 }) },
    [...(outcome === "pass" ? [] : [fault]), element("system-out", {}, `${trial.id}: ${factsOf(trial)}`)],
  );
}

function totalsOf(trials: Trial[]): Attributes {
  const count = (...outcomes: string[]): number =>
    trials.filter(({ outcome }) => outcomes.includes(outcome)).length;
  return {
    tests: trials.length,
    failures: count("fail"),
    errors: count("error", "invalid"),
    time: sum(trials.map(({ wallMs }) => wallMs ?? 0)) / 1000,
  };
}

/** The content is text, or a list of elements. */
function element(tag: string, attributes: Attributes, content: string | string[] = ""): string {
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeMarkup(String(value))}"`,
  );
  const inner = typeof content === "string" ? escapeMarkup(content) : `\n${content.join("\n")}\n`;
  return `<${tag}${written.join("")}>${inner}</${tag}>`;
}
