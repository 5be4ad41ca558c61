import { formatDuration } from "../system/duration.js";
import type { MetricName } from "../verdict/metrics.js";

function count(value: number): string {
  const digits = value < 100 ? 1 : 0;
  return String(Number(value.toFixed(digits))).replace(/\B(?=(\d{3})+$)/g, ",");
}

function dollars(value: number): string {
  return `$${value >= 1 || value === 0 ? value.toFixed(2) : value.toFixed(2 - Math.floor(Math.log10(value)))}`;
}

/** How each metric is named and written. */
export const FIGURES: Record<MetricName, { title: string; write(value: number): string }> = {
  tokens: { title: "tokens", write: count },
  inputTokens: { title: "input tokens", write: count },
  outputTokens: { title: "output tokens", write: count },
  costUsd: { title: "cost", write: dollars },
  wallMs: { title: "time", write: formatDuration },
  toolCalls: { title: "tool calls", write: count },
  diffLines: { title: "diff lines", write: count },
};

export function figure(metric: MetricName, value: number | null): string | undefined {
  return value === null ? undefined : FIGURES[metric].write(value);
}
