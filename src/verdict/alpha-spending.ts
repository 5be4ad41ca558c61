import type { Rules } from "../results/run.js";
import { normalTail } from "../stats/normal.js";
import { boundaries } from "../stats/sequential.js";
import { unique } from "../system/collections.js";

/** A report's 5% chance of a false finding, shared out. The rest is a reserve, since spend's test is approximate. */
const FALSE_FINDINGS = { passRate: 0.03, spend: 0.015 };
export const SECONDARY_ALPHA_DIVISOR = 9;
const MISSED_INTERVALS = 0.05;
const MAX_LOOKS = 5;

/** How much evidence one comparison needs at one look, in standard errors. */
export interface CriticalValues {
  passRate: number;
  spend: number;
  interval: number;
}

export interface Look {
  /** The repeats that are in by this look. */
  repeats: number;
  critical: CriticalValues;
}

/** The repeats after which a run's data is looked at. A fixed run is looked at once. */
export function stagesOf(repeats: number, stop: Rules["stop"]): number[] {
  const count = stop === "early" ? MAX_LOOKS : 1;
  return unique(Array.from({ length: count }, (_, look) => Math.ceil((repeats * (look + 1)) / count)));
}

export function looksOf(repeats: number, stop: Rules["stop"], comparisons: number): Look[] {
  const stages = stagesOf(repeats, stop);
  const fractions = stages.map((stage) => stage / repeats);
  const at = (alpha: number, look: number): number =>
    boundaries(fractions, alpha)[look] ?? Number.POSITIVE_INFINITY;
  return stages.map((stage, look) => ({
    repeats: stage,
    critical: {
      passRate: at(FALSE_FINDINGS.passRate / comparisons, look),
      spend: at(FALSE_FINDINGS.spend / comparisons, look),
      interval: at(MISSED_INTERVALS, look),
    },
  }));
}

export function isSignificant(p: number, level: number): boolean {
  return p <= 2 * normalTail(level);
}
