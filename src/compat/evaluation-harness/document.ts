import { type DocNode, tableOf } from "../../report/blocks.js";
import { listed, oneLine, plural } from "../../system/text.js";
import { figure } from "../../verdict/text/format.js";
import type { Evaluation, ScenarioResult } from "./evaluation.js";

export const EXCERPT = 200;
const REASON_IN_TABLE = 80;

/** One scenario in detail. Unless it is to be `whole`, long texts are shortened and tools' results left out. */
export function detailOf(one: ScenarioResult, whole: boolean): DocNode[] {
  const { tokens, toolCalls } = one;
  const shown = (text: string): string => (whole ? text : oneLine(text, EXCERPT));
  const quoted = (lead: string, text: string): DocNode[] =>
    text
      ? [
          { kind: "paragraph", lead, text: "" },
          { kind: "code", text },
        ]
      : [];
  const calls = toolCalls.flatMap((call) => [
    shown(`${call.name} ${call.arguments}`),
    ...(whole && call.result !== null ? [call.result.replace(/^/gm, "  ")] : []),
  ]);
  const facts = [
    `Agent: ${one.agent.name}, with ${one.server ?? "no server"}. Judge: ${one.judge.name}.`,
    `Tokens: ${count(tokens.input)} in and ${count(tokens.output)} out for the agent, ${count(tokens.judge)} for the judge.`,
    `Tool calls: ${toolCalls.length}.`,
    `${one.result === "ERROR" ? "Cause" : "Reason"}: ${one.reason}`,
  ];
  return [
    {
      kind: "heading",
      text: `${one.scenario}: ${one.result}${one.score === null ? "" : `, ${one.score} of 5`}`,
    },
    { kind: "list", items: facts },
    ...quoted("Calls:", calls.join("\n")),
    ...quoted("Response:", shown(one.response)),
  ];
}

export function summaryOf({ scenarios, totals }: Evaluation): DocNode[] {
  const table = tableOf(scenarios, [
    { title: "scenario", align: "left", cell: (one) => one.scenario },
    { title: "model", align: "left", cell: (one) => one.agent.name },
    { title: "server", align: "left", cell: (one) => one.server ?? "–" },
    { title: "result", align: "left", cell: (one) => one.result },
    { title: "latency", cell: (one) => figure("wallMs", one.latencyMs) ?? "–" },
    { title: "reason", align: "left", cell: (one) => oneLine(one.reason, REASON_IN_TABLE) },
  ]);
  const counts = [`${totals.passed} passed`, `${totals.failed} failed`, plural(totals.errors, "error")];
  if (totals.notRun > 0) counts.push(`${totals.notRun} not run`);
  return [
    { kind: "heading", text: "Results (model-judged, one trial each)" },
    table,
    { kind: "paragraph", lead: `${plural(totals.scenarios, "scenario")}:`, text: `${listed(counts)}.` },
    {
      kind: "paragraph",
      lead: "Tokens:",
      text: `${count(totals.agentTokens)} for the agents, ${count(totals.judgeTokens)} for the judges.`,
    },
  ];
}

function count(tokens: number | null): string {
  return figure("tokens", tokens) ?? "unknown";
}
