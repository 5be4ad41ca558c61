import type { Interval } from "./estimate.js";
import { findRoot } from "./root.js";
import { sum } from "./summary.js";

/**
 * The 95% interval of the mean difference over all tasks of which these are a sample. Each difference is from -1 to 1.
 * A quarter of a task is added at each end of that range, because a few tasks that agree do not show that all would.
 */
export function intervalAcrossTasks(differences: number[]): Interval {
  if (differences.length < 2) return { low: -1, high: 1 };
  const n = differences.length + 0.5;
  const centre = sum(differences) / n;
  const variance = (sum(differences.map((d) => d * d)) + 0.5 - n * centre ** 2) / (n - 1);
  const reach = studentCritical(differences.length - 1) * Math.sqrt(variance / n);
  return { low: Math.max(-1, centre - reach), high: Math.min(1, centre + reach) };
}

/** The value that Student's t stays within 95% of the time. */
export function studentCritical(degrees: number): number {
  // For whole degrees of freedom, that chance is a finite series in this angle.
  const within = (angle: number): number => {
    const isOdd = degrees % 2 === 1;
    let [series, term] = [0, isOdd ? Math.cos(angle) : 1];
    for (let k = isOdd ? 3 : 2; k <= degrees; k += 2) {
      series += term;
      term *= (Math.cos(angle) ** 2 * (k - 1)) / k;
    }
    return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
  };
  return Math.sqrt(degrees) * Math.tan(findRoot((angle) => within(angle) - 0.95, 0, Math.PI / 2));
}
