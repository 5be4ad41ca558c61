import type { Exchange } from "../meter/session.js";
import { workingExchanges } from "../meter/usage.js";
import { digest } from "../system/hash.js";

interface ModelOutput {
  exchanges: Exchange[];
  answer: string;
  calls: string[];
  patch: string;
  /** The trial's folder, whose name differs from trial to trial. */
  root: string;
}

/**
 * A digest of all that the model wrote, by which copies are told. Tool results and call ids are left out, because
 * they can hold times and random numbers. If no request passed the meter, the agent's work stands for it.
 */
export function transcriptDigest({ exchanges, answer, calls, patch, root }: ModelOutput): string {
  const replies = workingExchanges(exchanges).flatMap(({ reply, complete }) =>
    reply && complete
      ? [
          JSON.stringify([
            reply.reasoning,
            reply.text,
            reply.toolCalls.map((call) => [call.name, call.arguments]),
          ]),
        ]
      : [],
  );
  const parts = exchanges.length > 0 ? replies : [answer, calls.join(), patch];
  // Requests that overlap end in no fixed order.
  return digest(parts.map((part) => digest(part.replaceAll(root, ""))).sort());
}
