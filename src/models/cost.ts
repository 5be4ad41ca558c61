import type { Price } from "../bench/bench.js";
import type { Trial } from "../results/trial.js";

/** What a trial costs at a model's price. Concurrent blocks split the GPU's hourly price. */
export function priceOf(
  usage: Trial["usage"],
  wallMs: number,
  price: Price | undefined,
  concurrency: number,
): number | null {
  if (!price) return null;
  if ("gpuHour" in price) return (price.gpuHour * wallMs) / 3_600_000 / concurrency;
  const { input, output } = usage;
  if (input === null || output === null) return null;
  const [cached, written] = [usage.cachedInput ?? 0, usage.cacheWrite ?? 0];
  const fresh = Math.max(0, input - cached - written);
  return (
    (fresh * price.input + cached * price.cachedInput + written * price.cacheWrite + output * price.output) /
    1e6
  );
}
