import { normalQuantile, normalTail } from "../../src/stats/normal.js";
import { findRoot } from "../../src/stats/root.js";
import { sum } from "../../src/stats/summary.js";
import type { Random } from "../random.js";

// Fitted to the Terminal-Bench 1 leaderboard, on which most tasks always fail or always pass.
const [CENTRE, SPREAD] = [-0.73, 2.7];
const SIZE_SPREAD = 0.75;
/** How alike a task's difficulty is for two arms whose effect varies by task. */
const MIXED_CORRELATION = 0.91;
const RESCUED_RATE = 0.8;

/**
 * How a gain falls on the tasks. `shift` makes each a little easier. `mixed` also helps some tasks and harms others.
 * `rescue` raises a few to 80%, and `one task` raises only the hardest.
 */
export type Shape = "shift" | "mixed" | "rescue" | "one task";

export interface Task {
  baseline: number;
  arm: number;
  /** Its typical tokens, relative to other tasks. */
  size: number;
  /** The baseline's pass rate after the model has drifted. */
  drifted: number;
}

const phi = (x: number): number => normalTail(-x);
const meanOf = (values: number[]): number => sum(values) / values.length;

/** The constant that, added to these scores, gives them this mean pass rate. */
function shiftTo(scores: number[], rate: number): number {
  const wanted = Math.min(0.999, Math.max(0.001, rate));
  return findRoot((shift) => meanOf(scores.map((score) => phi(score + shift))) - wanted, -20, 20);
}

/** The gain is that of these very tasks, or with `isSample` that of all tasks that could have been drawn. */
export function drawTasks(
  { uniform, normal }: Random,
  count: number,
  { gain, shape, drift, isSample }: { gain: number; shape: Shape; drift: number; isSample: boolean },
): Task[] {
  const scores = Array.from({ length: count }, () => CENTRE + SPREAD * normal());
  const rate = meanOf(scores.map(phi));
  const blend = shape === "mixed" ? MIXED_CORRELATION : 1;
  const moved = scores.map(
    (score) => CENTRE + blend * (score - CENTRE) + Math.sqrt(1 - blend ** 2) * SPREAD * normal(),
  );
  const scale = Math.hypot(1, SPREAD);
  const ofAllTasks = scale * normalQuantile(phi(CENTRE / scale) + gain) - CENTRE;
  const shift = gain === 0 && blend === 1 ? 0 : isSample ? ofAllTasks : shiftTo(moved, rate + gain);
  const driftShift = drift === 0 ? 0 : shiftTo(scores, rate + drift);
  return scores.map((score, index) => {
    const baseline = phi(score);
    const isRescued = shape === "rescue" ? uniform() < gain / RESCUE_GAIN : score === Math.min(...scores);
    const rescued = isRescued ? Math.max(baseline, RESCUED_RATE) : baseline;
    const arm = shape === "shift" || shape === "mixed" ? phi((moved[index] ?? 0) + shift) : rescued;
    return { baseline, arm, size: Math.exp(SIZE_SPREAD * normal()), drifted: phi(score + driftShift) };
  });
}

/** What a rescue adds to a task's pass rate, on average over all tasks. */
const RESCUE_GAIN = meanOf(
  Array.from({ length: 1000 }, (_, index) =>
    Math.max(0, RESCUED_RATE - phi(CENTRE + SPREAD * normalQuantile((index + 0.5) / 1000))),
  ),
);
