import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export interface ModelCounts {
  /** The key of each request that got a tool call. */
  asked: string[];
  /** The tool's result in each request that got an answer. */
  results: string[];
  /** How many of those two kinds were streamed. */
  streamed: number;
  /** Requests that belong to no trial, such as probes and warm-ups. */
  others: number;
}

/** Runs `use` against a new scripted model, which has a process of its own so that its CPU counts for no one. */
export async function withModel<T>(use: (baseUrl: string) => Promise<T>): Promise<[T, ModelCounts]> {
  const child = fork(join(import.meta.dirname, "model-server.ts"));
  const ended = new AbortController();
  child.once("exit", () => ended.abort(new Error("The scripted model ended.")));
  const receive = async (): Promise<unknown> => (await once(child, "message", { signal: ended.signal }))[0];
  try {
    const value = await use(`http://127.0.0.1:${await receive()}/v1`);
    child.send("counts");
    return [value, (await receive()) as ModelCounts];
  } finally {
    child.kill();
  }
}
