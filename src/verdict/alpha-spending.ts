import type { Method, Rules } from "../results/run.js";
import { normalTail } from "../stats/normal.js";
import { boundaries } from "../stats/sequential.js";
import { mapValues, unique } from "../system/collections.js";
import { METHODS } from "./methods.js";

/** A report's 5% chance of a false finding, shared out. The rest is a reserve, since spend's test is approximate. */
const FALSE_FINDINGS = { passRate: 0.03, spend: 0.015 };
export const SECONDARY_ALPHA_DIVISOR = 9;
const MISSED_INTERVALS = 0.05;
/** A one-sided 5% on each side. */
const MISSED_BOUNDS = 0.1;

/** How much evidence one comparison needs at one look, in standard errors. */
export interface CriticalValues {
  passRate: number;
  spend: number;
  interval: number;
  /** For ruling out a change as large as a margin. */
  bound: number;
}

export interface Look {
  /** The repeats that are in by this look. */
  repeats: number;
  critical: CriticalValues;
}

/** The repeats after which a run's data is looked at. A fixed run is looked at once. */
export function stagesOf(repeats: number, stop: Rules["stop"], method: Method): number[] {
  const count = stop === "early" ? METHODS[method].maxLooks : 1;
  return unique(Array.from({ length: count }, (_, look) => Math.ceil((repeats * (look + 1)) / count)));
}

export function looksOf(repeats: number, stop: Rules["stop"], comparisons: number, method: Method): Look[] {
  const stages = stagesOf(repeats, stop, method);
  const fractions = stages.map((stage) => stage / repeats);
  const interval = boundaries(fractions, MISSED_INTERVALS);
  const byLook = {
    passRate: boundaries(fractions, FALSE_FINDINGS.passRate / comparisons),
    spend: boundaries(fractions, FALSE_FINDINGS.spend / comparisons),
    interval,
    bound: METHODS[method].hasQuickNoGain ? boundaries(fractions, MISSED_BOUNDS, 1) : interval,
  };
  return stages.map((stage, look) => ({
    repeats: stage,
    critical: mapValues(byLook, (values) => values[look] ?? Number.POSITIVE_INFINITY),
  }));
}

export function isSignificant(p: number, level: number): boolean {
  return p <= 2 * normalTail(level);
}
