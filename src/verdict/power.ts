import { normalQuantile } from "../stats/normal.js";
import { ASSUMED_NOISE } from "../stats/ratios.js";
import { findRoot } from "../stats/root.js";
import type { CriticalValues } from "./alpha-spending.js";
import { POWER } from "./conditional-power.js";

/**
 * The smallest changes that so many pairs would usually find; nothing if no change is large enough.
 * Pass rate is taken around 50%, where it is noisiest.
 */
export function detectableEffects(
  tasks: number,
  repeats: number,
  critical: CriticalValues,
): { passRate: number | null; spend: number | null } {
  const pairs = tasks * repeats;
  const z = normalQuantile(POWER);
  // Both tests judge a gap by a variance that the gap itself swells, most of all when repeats are few.
  const swelling = (gap: number): number => gap ** 2 / (tasks * (2 * repeats - 1));
  const smallest = (
    variance: (gap: number) => number,
    level: number,
    slack: number,
    most: number,
  ): number | null => {
    const excess = (gap: number): number => {
      const noise = (2 * variance(gap)) / pairs;
      return gap - slack - level * Math.sqrt(noise + swelling(gap)) - z * Math.sqrt(noise);
    };
    return excess(most) > 0 ? findRoot(excess, 0, most) : null;
  };
  const logGap = smallest(() => ASSUMED_NOISE ** 2, critical.spend, 0, 3);
  return {
    passRate: smallest((gap) => (1 - gap ** 2) / 4, critical.passRate, 0.5 / pairs, 1),
    spend: logGap === null ? null : 1 - Math.exp(-logGap),
  };
}
