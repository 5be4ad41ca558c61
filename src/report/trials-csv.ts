import { askedModel, tokensOf } from "../results/trial.js";
import { writeCsv } from "./csv.js";
import { type Subject, trialsIn } from "./subject.js";

const fact = (value: boolean | null): string | null => (value === null ? null : String(value));

export function trialsCsv(subject: Subject): string {
  const judged = new Set(subject.results.run.judgedTasks);
  return writeCsv(trialsIn(subject), {
    id: (trial) => trial.id,
    model: askedModel,
    arm: (trial) => trial.arm,
    task: (trial) => trial.task,
    repeat: (trial) => trial.repeat,
    attempt: (trial) => trial.attempt,
    outcome: (trial) => trial.outcome,
    reason: (trial) => trial.reason,
    tokens: tokensOf,
    inputTokens: ({ usage }) => usage.input,
    cachedInputTokens: ({ usage }) => usage.cachedInput,
    outputTokens: ({ usage }) => usage.output,
    reasoningTokens: ({ usage }) => usage.reasoning,
    requests: ({ usage }) => usage.requests,
    costUsd: (trial) => trial.costUsd,
    wallMs: (trial) => trial.wallMs,
    toolCalls: ({ tools }) => tools.calls,
    toolErrors: ({ tools }) => tools.errors,
    offered: ({ exposure }) => fact(exposure.offered),
    used: ({ exposure }) => fact(exposure.used),
    diffFiles: ({ diff }) => diff?.files ?? null,
    diffLines: ({ diff }) => diff?.lines ?? null,
    minimality: ({ diff }) => diff?.minimality ?? null,
    regressionFree: (trial) => fact(trial.regressionFree),
    lintClean: (trial) => fact(trial.lintClean),
    judged: (trial) => fact(judged.has(trial.task)),
    simulated: (trial) => fact(trial.simulated),
    replayed: (trial) => fact(trial.replayed),
    startedAt: (trial) => trial.startedAt,
  });
}
