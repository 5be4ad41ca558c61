import type { Price } from "../bench/bench.js";
import type { Exchange } from "../meter/session.js";
import type { Prompt } from "../protocols/protocol.js";
import type { Trial } from "../results/trial.js";
import { sum } from "../stats/summary.js";
import { priceOf } from "./cost.js";

/** Tells a trial's own use of the prompt cache from what other trials and runs had left in it. */
export function cacheUseOf(
  exchanges: Exchange[],
  usage: Trial["usage"],
  price: Price | undefined,
): Trial["cache"] {
  const counted = exchanges.flatMap(({ prompt, reply }) =>
    reply?.tokens ? [{ prompt, ...reply.tokens }] : [],
  );
  if (counted.length === 0 || usage.input === null) return { inherited: null, coldCostUsd: null };
  const requests = counted.map(({ prompt, input, cachedInput }, index) => {
    const earlier = counted.findLast((other, at) => at < index && isPrefixOf(other.prompt, prompt));
    return {
      repeated: Math.min(input, earlier?.input ?? 0),
      // A server may keep its own reply in the cache too.
      inherited: Math.max(0, (cachedInput ?? 0) - (earlier ? earlier.input + earlier.output : 0)),
    };
  });
  const cachedInput = sum(requests.map(({ repeated }) => repeated));
  const cold = {
    ...usage,
    cachedInput,
    cacheWrite: usage.cacheWrite === null ? 0 : usage.input - cachedInput,
  };
  return {
    inherited: usage.cachedInput === null ? null : sum(requests.map(({ inherited }) => inherited)),
    coldCostUsd: price && "input" in price ? priceOf(cold, 0, price, 1) : null,
  };
}

function isPrefixOf(earlier: Prompt, later: Prompt): boolean {
  return (
    earlier.tools.length === later.tools.length &&
    earlier.messages.every(({ text }, index) => text === later.messages[index]?.text)
  );
}
