import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import { messageOf } from "../system/errors.js";
import { waitBefore } from "../system/retry.js";

const RETRIES = 3;

export type Api = ReturnType<typeof getOctokit>;

interface Refused {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

export function statusOf(error: unknown): number | undefined {
  return (error as Refused | undefined)?.status;
}

/**
 * Runs a whole operation again after a 5xx or a rate limit. A write can succeed and still answer 502, so an
 * operation looks before it writes.
 */
export async function withApi<T>(
  token: string,
  permission: string,
  operation: (api: Api) => Promise<T>,
): Promise<T> {
  const api = getOctokit(token);
  for (let retry = 0; ; retry++) {
    try {
      return await operation(api);
    } catch (error) {
      const status = statusOf(error) ?? 0;
      const retryAfter = (error as Refused).response?.headers["retry-after"];
      const isTransient = status >= 500 || status === 429 || retryAfter !== undefined;
      if (isTransient && retry < RETRIES) await sleep(waitBefore(retry, retryAfter));
      else if (status !== 403 || /rate limit/i.test(messageOf(error))) throw error;
      else throw new Error(`the token lacks "${permission}", as a fork's or Dependabot's always does (403).`);
    }
  }
}
