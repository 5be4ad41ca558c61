import { type Trial, tokensOf } from "../results/trial.js";

export type Measure = (trial: Trial) => number | null;

export const passOf: Measure = ({ outcome }) => Number(outcome === "pass");

/** What is measured of each trial, beside whether it passed. */
export const METRICS = {
  tokens: tokensOf,
  inputTokens: ({ usage }) => usage.input,
  outputTokens: ({ usage }) => usage.output,
  costUsd: ({ costUsd }) => costUsd,
  wallMs: ({ wallMs }) => wallMs,
  toolCalls: ({ tools }) => tools.calls,
  diffFiles: ({ diff }) => diff?.files ?? null,
  diffLines: ({ diff }) => diff?.lines ?? null,
} satisfies Record<string, Measure>;

/** What describes the machine more than the arm, and so is shown without being compared. */
export const SPEEDS = {
  firstTokenMs: ({ speed }) => speed?.firstTokenMs ?? null,
  outputPerSecond: ({ speed }) => speed?.outputPerSecond ?? null,
  modelMs: ({ speed }) => speed?.modelMs ?? null,
  toolMs: ({ speed }) => speed?.toolMs ?? null,
  energyJoules: ({ gpu }) => gpu?.energyJoules ?? null,
} satisfies Record<string, Measure>;

export type MetricName = keyof typeof METRICS;

/** The values that are known. An unknown one is left out, never taken for zero. */
export function knownValues(trials: readonly Trial[], measure: Measure): number[] {
  return trials.map(measure).filter((value) => value !== null);
}
