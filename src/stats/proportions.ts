import type { Estimate, Interval, Stratum, Test } from "./estimate.js";
import { normalQuantile } from "./normal.js";
import { findRoot } from "./root.js";
import { sum } from "./summary.js";

export interface Tally {
  passed: number;
  n: number;
}

const rate = ({ passed, n }: Tally): number => passed / n;
const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The difference in pass rate, with Miettinen and Nurminen's score interval, stratified by task. */
export function estimateDifference(strata: Stratum<Tally>[]): Estimate {
  const baseline = sum(strata.map((stratum) => rate(stratum.baseline))) / strata.length;
  const arm = sum(strata.map((stratum) => rate(stratum.arm))) / strata.length;
  const change = sum(strata.map((stratum) => rate(stratum.arm) - rate(stratum.baseline))) / strata.length;
  const errorAt = (difference: number): number =>
    Math.sqrt(sum(strata.map((stratum) => varianceAt(stratum, difference)))) / strata.length;
  return withScoreInterval({ baseline, arm, change }, errorAt);
}

/** `errorAt` gives the standard error that the estimate would have if the true difference were this one. */
export function withScoreInterval(
  { baseline, arm, change }: Pick<Estimate, "baseline" | "arm" | "change">,
  errorAt: (difference: number) => number,
): Estimate {
  const limit = (z: number, side: 1 | -1): number => {
    // Slightly off the estimate, where even tasks that always pass have some variance.
    const near = change + side * 1e-6;
    if (side * near >= 1) return side;
    return findRoot((difference) => Math.abs(change - difference) - z * errorAt(difference), near, side);
  };
  return {
    baseline,
    arm,
    change,
    standardError: errorAt(change),
    interval: (z) => ({ low: limit(z, -1), high: limit(z, 1) }),
  };
}

/** The variance of one task's difference, at the likeliest two rates that differ by exactly this much. */
function varianceAt({ arm, baseline }: Stratum<Tally>, difference: number): number {
  // Those rates are a root of a cubic, here in Farrington and Manning's closed form.
  const [p1, p2, ratio] = [rate(arm), rate(baseline), baseline.n / arm.n];
  const a = 1 + ratio;
  const b = -(a + p1 + ratio * p2 + difference * (ratio + 2));
  const c = difference * difference + difference * (2 * p1 + a) + p1 + ratio * p2;
  const d = -p1 * difference * (1 + difference);
  const shift = b / (3 * a);
  const v = shift * shift * shift - (b * c) / (6 * a * a) + d / (2 * a);
  const u = Math.sqrt(Math.max(0, shift * shift - c / (3 * a)));
  const angle = (Math.PI + Math.acos(clamp(v / (u * u * u) || 0, -1, 1))) / 3;
  const q1 = clamp(2 * u * Math.cos(angle) - shift, Math.max(0, difference), Math.min(1, 1 + difference));
  const q2 = q1 - difference;
  const total = arm.n + baseline.n;
  return Math.max(0, ((q1 * (1 - q1)) / arm.n + (q2 * (1 - q2)) / baseline.n) * (total / (total - 1)));
}

/** A distribution over the whole numbers from `first` on. */
interface Law {
  first: number;
  chances: number[];
}

/**
 * If the arms are the same, each task's passes could have fallen to either of them. This counts how many of
 * those ways give the arm at most, and at least, the passes that it got.
 */
export function exactTails(strata: Stratum<Tally>[]): Tails {
  return tailsOf(strata.map(hypergeometric), sum(strata.map(({ arm }) => arm.passed)));
}

/** The same for pairs in which only one arm passed, each of which could have gone to either. */
export function signTails(wins: number, losses: number): Tails {
  const coin = { first: 0, chances: [0.5, 0.5] };
  return tailsOf(new Array<Law>(wins + losses).fill(coin), wins);
}

interface Tails {
  less: number;
  greater: number;
  /** How many standard deviations the count lies above its mean. */
  z: number;
}

function tailsOf(laws: Law[], count: number): Tails {
  const { first, chances } = laws.reduce(convolve, { first: 0, chances: [1] });
  const index = count - first;
  const centre = sum(chances.map((chance, at) => chance * at));
  const spread = Math.sqrt(sum(chances.map((chance, at) => chance * (at - centre) ** 2)));
  return {
    less: sum(chances.slice(0, Math.max(0, index + 1))),
    greater: sum(chances.slice(Math.max(0, index))),
    z: spread > 1e-6 ? (index - centre) / spread : 0,
  };
}

/** Mid-p counts the observed outcome half. A count of whole passes is otherwise far stricter than its level. */
export function testOf({ less, greater, z }: Tails, isMidP = false): Test {
  const observed = Math.max(0, less + greater - 1);
  const tail = Math.max(0, Math.min(less, greater) - (isMidP ? observed / 2 : 0));
  return { p: Math.min(1, 2 * tail), direction: Math.sign(less - greater), z };
}

export function exactTest(strata: Stratum<Tally>[]): Test {
  return testOf(exactTails(strata));
}

function hypergeometric({ arm, baseline }: Stratum<Tally>): Law {
  const passes = arm.passed + baseline.passed;
  const first = Math.max(0, passes - baseline.n);
  const logs = [0];
  let [log, peak] = [0, 0];
  for (let x = first; x < Math.min(passes, arm.n); x++) {
    log += Math.log(((passes - x) * (arm.n - x)) / ((x + 1) * (baseline.n - passes + x + 1)));
    logs.push(log);
    peak = Math.max(peak, log);
  }
  const weights = logs.map((value) => Math.exp(value - peak));
  const total = sum(weights);
  return trimmed({ first, chances: weights.map((weight) => weight / total) });
}

function convolve(left: Law, right: Law): Law {
  const chances = new Array<number>(left.chances.length + right.chances.length - 1).fill(0);
  for (let j = 0; j < right.chances.length; j++) {
    const q = right.chances[j] ?? 0;
    for (let i = 0; i < left.chances.length; i++)
      chances[i + j] = (chances[i + j] ?? 0) + (left.chances[i] ?? 0) * q;
  }
  return trimmed({ first: left.first + right.first, chances });
}

/** Tails too thin to matter would make a large run's test take minutes. */
function trimmed({ first, chances }: Law): Law {
  const matters = (chance: number): boolean => chance > 1e-20;
  const start = chances.findIndex(matters);
  return { first: first + start, chances: chances.slice(start, chances.findLastIndex(matters) + 1) };
}

/** Wilson's 95% interval for one pass rate. */
export function wilsonInterval(tally: Tally): Interval {
  const [z, { n }, p] = [normalQuantile(0.975), tally, rate(tally)];
  const [centre, reach] = [p + (z * z) / (2 * n), z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n))];
  const scaled = (value: number): number => clamp(value / (1 + (z * z) / n), 0, 1);
  return { low: scaled(centre - reach), high: scaled(centre + reach) };
}
