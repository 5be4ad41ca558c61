import { makeBadge } from "badge-maker";
import { oneLine } from "../system/text.js";
import type { Verdict } from "../verdict/decision-rules.js";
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

/** The verdict of the least favoured arm. It has no number, since a badge has no room for an interval. */
export function badge({ report }: Subject): string {
  const [first] = report.verdicts;
  const labels = [
    first?.judged && "model-judged",
    report.simulated && "simulated",
    report.recorded && "recorded",
  ]
    .filter(Boolean)
    .join(", ");
  const svg = makeBadge({
    label: writable(oneLine(first?.arm ?? report.name, 40)),
    message: (first?.verdict ?? "no verdict") + (labels && ` (${labels})`),
    color: COLOURS[first?.verdict ?? "INCONCLUSIVE"],
  });
  return `${svg}\n`;
}
