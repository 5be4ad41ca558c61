/** What two arms did on one task. */
export interface Stratum<T> {
  baseline: T;
  arm: T;
}

export type Side = keyof Stratum<unknown>;

export function mapSides<A, B>(
  { baseline, arm }: Stratum<A>,
  change: (value: A, side: Side) => B,
): Stratum<B> {
  return { baseline: change(baseline, "baseline"), arm: change(arm, "arm") };
}

export interface Interval {
  low: number;
  /** Infinite when the data set no upper limit. */
  high: number;
}

/** The shortest interval that holds all of these. */
export function spanOf(intervals: Interval[]): Interval {
  return {
    low: Math.min(...intervals.map(({ low }) => low)),
    high: Math.max(...intervals.map(({ high }) => high)),
  };
}

/** How an arm differs from its baseline, with every task weighing the same. */
export interface Estimate {
  baseline: number;
  arm: number;
  change: number;
  standardError: number;
  /** The changes that a score test does not reject at `z` standard errors. */
  interval(z: number): Interval;
}

/** A two-sided test of "the arms are the same". */
export interface Test {
  p: number;
  /** 1 if the arm's values run higher, -1 if lower. */
  direction: number;
  /** How many standard errors higher they run. */
  z: number;
}
