const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const PART = /(\d+(?:\.\d+)?) ?(ms|s|m|h)/g;

/** Timers overflow after 24.8 days. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

export const DURATION = /^(\d+(\.\d+)? ?(ms|s|m|h) ?)+$/;

/** Reads a text that matches DURATION, such as "90s" or "1h30m". */
export function parseDuration(text: string): number {
  const parts = [...text.matchAll(PART)].map(
    ([, amount, unit = ""]) => Number(amount) * (UNIT_MS[unit] ?? 0),
  );
  return Math.min(Math.round(parts.reduce((sum, ms) => sum + ms, 0)), MAX_TIMER_MS);
}

export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)}ms`;
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))}s`;
  const [seconds, minutes] = [Math.round(ms / 1000), Math.round(ms / 60_000)];
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ""}`;
  return `${Math.floor(minutes / 60)}h${minutes % 60 ? `${minutes % 60}m` : ""}`;
}
