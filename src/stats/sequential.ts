import { normalDensity, normalTail } from "./normal.js";
import { findRoot } from "./root.js";
import { sum } from "./summary.js";

const GRID_STEPS = 60;
const known = new Map<string, number[]>();

/** A value of the running total, and the chance of being there without having crossed a boundary. */
interface Point {
  at: number;
  chance: number;
}

/**
 * The critical value at each look of a two-sided group-sequential test that has spent `alpha * t ** power` once the
 * fraction t of its data is in (Lan and DeMets, with Kim and DeMets's power family). With the power 2, early looks
 * ask for much more than a single test would, and the last for little more.
 */
export function boundaries(fractions: number[], alpha: number, power = 2): number[] {
  const key = `${fractions}:${alpha}:${power}`;
  const values = known.get(key) ?? integrate(fractions, alpha, power);
  known.set(key, values);
  return values;
}

function integrate(fractions: number[], alpha: number, power: number): number[] {
  let points: Point[] = [{ at: 0, chance: 1 }];
  return fractions.map((fraction, look) => {
    const before = fractions[look - 1] ?? 0;
    const spread = Math.sqrt(fraction - before);
    const toSpend = alpha * (fraction ** power - before ** power);
    const crossing = (edge: number): number =>
      2 * sum(points.map(({ at, chance }) => chance * normalTail((edge - at) / spread)));
    const edge = findRoot((x) => Math.log(toSpend / crossing(x)), 0, 8 * Math.sqrt(fraction));

    const step = (2 * edge) / GRID_STEPS;
    const earlier = points;
    points = Array.from({ length: GRID_STEPS + 1 }, (_, index) => {
      const at = index * step - edge;
      const simpson = index === 0 || index === GRID_STEPS ? 1 : 2 + 2 * (index % 2);
      const density =
        sum(earlier.map((from) => from.chance * normalDensity((at - from.at) / spread))) / spread;
      return { at, chance: (density * simpson * step) / 3 };
    });
    return edge / Math.sqrt(fraction);
  });
}
