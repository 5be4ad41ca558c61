import type { Tally } from "./proportions.js";

/** The chances that, of k trials drawn from a task's, any passes (pass@k) and all do (pass^k). */
export function passAtK({ passed, n }: Tally, k: number): { any: number; all: number } {
  const allAmong = (count: number): number => {
    let chance = 1;
    for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, count - drawn) / (n - drawn);
    return chance;
  };
  return { any: 1 - allAmong(n - passed), all: allAmong(passed) };
}
