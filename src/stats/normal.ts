import { findRoot } from "./root.js";

export function normalDensity(x: number): number {
  return Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
}

/** The chance that a standard normal value is above x. It keeps its precision far out in the tail. */
export function normalTail(x: number): number {
  if (x < 0) return 1 - normalTail(-x);
  if (x < 3) {
    let series = 0;
    for (let term = x, k = 1; term > 1e-17; k++) {
      series += term;
      term *= (x * x) / (2 * k + 1);
    }
    return 0.5 - normalDensity(x) * series;
  }
  let fraction = x;
  for (let k = 60; k > 0; k--) fraction = x + k / fraction;
  return normalDensity(x) / fraction;
}

export function normalQuantile(p: number): number {
  if (p > 0.5) return -normalQuantile(1 - p);
  return findRoot((x) => Math.log(normalTail(-x) / p), -30, 1);
}
