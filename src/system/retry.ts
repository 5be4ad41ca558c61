import type { IncomingHttpHeaders } from "node:http";

/** The wait that an error reply asks for, as retry-after would put it. Gemini has it only in the body. */
export function retryAfterIn(headers: IncomingHttpHeaders, body: string): string | undefined {
  const ms = Number.parseFloat(String(headers["retry-after-ms"]));
  if (ms >= 0) return String(ms / 1000);
  return headers["retry-after"] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
}

const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 120_000;

/** How long to wait before a retry: what the server asks for, else twice as long as last time. */
export function waitBefore(retry: number, retryAfter: string | undefined): number {
  const seconds = Number(retryAfter?.trim() || Number.NaN);
  const asked = Number.isNaN(seconds) ? Date.parse(retryAfter ?? "") - Date.now() : seconds * 1000;
  return Math.min(Number.isNaN(asked) ? FIRST_WAIT_MS * 2 ** retry : Math.max(0, asked), MAX_WAIT_MS);
}
