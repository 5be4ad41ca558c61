import { join } from "node:path";
import type { Message } from "../../protocols/protocol.js";
import type { Trial } from "../../results/trial.js";
import type { RunOutcome } from "../../run/run.js";
import { sum } from "../../stats/summary.js";
import { shownPath } from "../../system/paths.js";
import { readText } from "../../system/text.js";
import type { Llm, Scenario } from "./config.js";

const RESULTS = { pass: "PASS", fail: "FAIL", error: "ERROR", invalid: "ERROR" } as const;

type Result = (typeof RESULTS)[Trial["outcome"]];
type Named = Pick<Llm, "name" | "provider" | "model">;

/** How one scenario went. What does not apply, or is not known, is null. */
export interface ScenarioResult {
  scenario: string;
  agent: Named;
  judge: Named;
  server: string | null;
  result: Result;
  reason: string;
  score: number | null;
  latencyMs: number | null;
  tokens: { input: number | null; output: number | null; agent: number | null; judge: number | null };
  toolCalls: { name: string; arguments: string; result: string | null }[];
  prompt: string;
  rubric: string;
  response: string;
  transcript: Message[];
  /** Where its raw results are. */
  folder: string;
}

export interface Evaluation {
  format: 1;
  judged: true;
  totals: Record<"scenarios" | "passed" | "failed" | "errors" | "notRun", number> &
    Record<"agentTokens" | "judgeTokens", number | null>;
  scenarios: ScenarioResult[];
}

/** Reads what the run of one scenario left in `folder`. A run that broke at the outset left no trial. */
export function resultOf(
  scenario: Scenario,
  { results, broken }: RunOutcome,
  folder: string,
): ScenarioResult {
  const [trial] = results.trials;
  const [vote] = trial?.votes ?? [];
  const result = RESULTS[trial?.outcome ?? "error"];
  const { answer, messages }: { answer: string; messages: Message[] } = trial
    ? JSON.parse(readText(join(folder, "trials", trial.id, "trajectory.json")))
    : { answer: "", messages: [] };
  // A model that was never asked has spent nothing, which is not the same as an unknown amount.
  const { input, output } = trial?.usage.requests ? trial.usage : { input: 0, output: 0 };
  return {
    scenario: scenario.name,
    agent: named(scenario.agent),
    judge: named(scenario.judge),
    server: scenario.server?.name ?? null,
    result,
    reason: (result !== "ERROR" && vote?.reason) || trial?.reason || broken.join(" "),
    score: vote?.score ?? null,
    latencyMs: trial?.wallMs ?? null,
    tokens: { input, output, agent: total([input, output]), judge: vote ? vote.tokens : 0 },
    toolCalls: callsIn(messages),
    prompt: scenario.prompt,
    rubric: scenario.rubric,
    response: answer,
    transcript: messages,
    folder: shownPath(folder),
  };
}

export function evaluationOf(scenarios: ScenarioResult[], planned: number): Evaluation {
  const count = (wanted: Result): number => scenarios.filter(({ result }) => result === wanted).length;
  const totals = {
    scenarios: planned,
    passed: count("PASS"),
    failed: count("FAIL"),
    errors: count("ERROR"),
    notRun: planned - scenarios.length,
    agentTokens: total(scenarios.map(({ tokens }) => tokens.agent)),
    judgeTokens: total(scenarios.map(({ tokens }) => tokens.judge)),
  };
  return { format: 1, judged: true, totals, scenarios };
}

function named({ name, provider, model }: Llm): Named {
  return { name, provider, model };
}

function total(figures: (number | null)[]): number | null {
  return figures.every((figure) => figure !== null) ? sum(figures) : null;
}

/** Results follow their calls in order. Not every protocol gives calls an id to go by. */
function callsIn(messages: Message[]): ScenarioResult["toolCalls"] {
  const results = messages.filter(({ role }) => role === "tool");
  return messages
    .flatMap(({ toolCalls = [] }) => toolCalls)
    .map((call, index) => ({
      name: call.name,
      arguments: call.arguments,
      result: results[index]?.text ?? null,
    }));
}
