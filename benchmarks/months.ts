import type { Night } from "../src/results/history.js";
import { DEFAULT_RULES } from "../src/results/run.js";
import { nightOf, trimHistory } from "../src/verdict/history.js";
import { findRegressions, type Regression } from "../src/verdict/regressions.js";
import { type Design, simulate } from "./world.js";

/** What each of some nightly runs of one bench finds. `change` alters the design from a night on. */
export function simulateNights(
  design: Design,
  seed: number,
  count: number,
  change: (night: number) => Partial<Design> = () => ({}),
): Regression[][] {
  let history: Night[] = [];
  return Array.from({ length: count }, (_, night) => {
    const { results } = simulate({ ...design, ...change(night) }, seed * 100 + night, seed);
    const tonight = nightOf(results, { run: night, sha: "", date: "" });
    const found = findRegressions(history, tonight, DEFAULT_RULES.margins);
    history = trimHistory([...history, { ...tonight, alarms: found.map(({ key }) => key) }]);
    return found;
  });
}
