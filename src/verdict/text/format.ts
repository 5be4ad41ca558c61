import { formatDuration } from "../../system/duration.js";
import type { MetricName } from "../metrics.js";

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
  diffFiles: { title: "diff files", write: count },
  diffLines: { title: "diff lines", write: count },
};

export function figure(metric: MetricName, value: number | null): string | undefined {
  return value === null ? undefined : FIGURES[metric].write(value);
}

/** A fraction in whole hundredths. What is not quite none, or not quite all, is never rounded to it. */
export function hundredths(fraction: number): string {
  const size = Math.abs(fraction * 100);
  const isDeceptive = (size > 0.005 && size < 0.5) || (size >= 99.5 && size < 99.995);
  return String(Number(size.toFixed(isDeceptive ? 2 : 0)));
}

export function percent(fraction: number): string {
  return `${hundredths(fraction)}%`;
}

export function signed(fraction: number): string {
  const size = hundredths(fraction);
  return size === "0" ? size : (fraction < 0 ? "-" : "+") + size;
}

export function range({ low, high }: { low: number | null; high: number | null }): string {
  const isOpen = high === null || high === Number.POSITIVE_INFINITY;
  if (isOpen) return low === null || low <= -1 ? "too few trials for an interval" : `${signed(low)} or above`;
  const [from, to] = [signed(low ?? -1), signed(high)];
  if (from !== to) return `${from} to ${to}`;
  // Rounding must not make an interval look exact.
  return `${signed(Math.floor(100 * (low ?? -1)) / 100)} to ${signed(Math.ceil(100 * high) / 100)}`;
}
