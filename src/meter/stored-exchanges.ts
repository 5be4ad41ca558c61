import { join } from "node:path";
import { emptyReply } from "../protocols/decode.js";
import { FILES } from "../results/details.js";
import { readLines } from "../results/read.js";
import { unpackRequests } from "../results/traffic.js";
import { record } from "../system/json.js";
import type { PastExchange } from "./known-replies.js";

/** The traffic in a trial's folder. Where no start was stored, each request is taken to follow the one before. */
export function readExchanges(folder: string): PastExchange[] {
  const lines = Array.from(readLines(join(folder, FILES.traffic)), ({ value }) => record(value));
  let endMs = 0;
  return unpackRequests(lines).map((request, index) => {
    const line = lines[index] as Partial<PastExchange>;
    const { reply, native, complete = false, refusals = [], reused, startMs = endMs, ms = 0 } = line;
    endMs = startMs + ms;
    const whole = reply ? { ...emptyReply(), ...reply } : undefined;
    return { request, reply: whole, native, complete, refusals, reused, startMs, ms };
  });
}
