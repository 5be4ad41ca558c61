import { makeBadge } from "badge-maker";
import { present, unique } from "../system/collections.js";
import { oneLine } from "../system/text.js";
import type { Verdict } from "../verdict/decision-rules.js";
import { MAX_LOST_SHARE } from "../verdict/hypothesis-tests.js";
import type { PassRate } from "../verdict/report.js";
import { percent } from "../verdict/text/format.js";
import { toneOf, wordFor } from "./document.js";
import { writable } from "./markup.js";
import type { Subject } from "./subject.js";

/** Each dark enough for white text. */
const COLOURS: Record<Verdict, string> = {
  ADOPT: "#1a7f37",
  SITUATIONAL: "#9a6700",
  SKIP: "#cf222e",
  INCONCLUSIVE: "#57606a",
  INVALID: "#8250df",
};

const PASS_RATE_COLOUR = "#0969da";

/** The verdict of the least favoured arm, or the pass rate of a run that has only one arm. */
export function badge({ report }: Subject): string {
  const [first] = report.verdicts;
  const deterministic = report.passRates.filter(({ judged }) => !judged);
  const rates = deterministic.length > 0 ? deterministic : report.passRates;
  const labels = present([
    (first ?? rates[0])?.judged && "model-judged",
    report.simulated && "simulated",
    report.recorded && "recorded",
    rates.some(({ lost, graded }) => lost > MAX_LOST_SHARE * (lost + graded)) && "incomplete",
  ]).join(", ");
  const svg = makeBadge({
    label: writable(oneLine((first ?? rates[0])?.arm ?? report.name, 40)),
    message: ((first && wordFor(first)) ?? passing(rates) ?? "no verdict") + (labels && ` (${labels})`),
    color: rates.length > 0 ? PASS_RATE_COLOUR : COLOURS[first ? toneOf(first) : "INCONCLUSIVE"],
  });
  return `${svg}\n`;
}

/** With several models, it gives the lowest and the highest. */
function passing(rates: PassRate[]): string | undefined {
  const shares = rates.map(({ passed, graded }) => passed / graded);
  if (shares.length === 0) return undefined;
  return `${unique([Math.min(...shares), Math.max(...shares)].map(percent)).join(" to ")} pass`;
}
