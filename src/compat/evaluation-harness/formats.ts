import { writeCsv } from "../../report/csv.js";
import { drawAsMarkdown } from "../../report/markdown.js";
import { oneLine } from "../../system/text.js";
import { detailOf, EXCERPT, summaryOf } from "./document.js";
import type { Evaluation } from "./evaluation.js";

export const FORMATS = {
  json: (evaluation) => `${JSON.stringify(evaluation, null, 2)}\n`,
  md: (evaluation) =>
    drawAsMarkdown([...summaryOf(evaluation), ...evaluation.scenarios.flatMap((one) => detailOf(one, true))]),
  csv: ({ scenarios }) =>
    writeCsv(scenarios, {
      scenario: (one) => one.scenario,
      model: (one) => one.agent.name,
      server: (one) => one.server,
      judge: (one) => one.judge.name,
      result: (one) => one.result,
      score: (one) => one.score,
      latency_ms: (one) => one.latencyMs,
      input_tokens: (one) => one.tokens.input,
      output_tokens: (one) => one.tokens.output,
      judge_tokens: (one) => one.tokens.judge,
      tool_calls: (one) => one.toolCalls.length,
      reason: (one) => oneLine(one.reason),
      prompt: (one) => oneLine(one.prompt, EXCERPT),
      response: (one) => oneLine(one.response, EXCERPT),
    }),
} satisfies Record<string, (evaluation: Evaluation) => string>;
