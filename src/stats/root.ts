const TOLERANCE = 1e-9;

/** Where a continuous function crosses zero, between a point at which it is negative and one at which it is not. */
export function findRoot(f: (x: number) => number, negative: number, positive: number): number {
  let [a, fa, b, fb] = [negative, f(negative), positive, f(positive)];
  let last = Number.NaN;
  // Ridders' method: as safe as bisection, and far quicker.
  for (let step = 0; step < 100 && Math.abs(b - a) > TOLERANCE; step++) {
    const middle = (a + b) / 2;
    const fm = f(middle);
    const x = middle - ((middle - a) * fm) / (Math.sqrt(fm * fm - fa * fb) || 1);
    const fx = f(x);
    if (fx === 0 || Math.abs(x - last) < TOLERANCE) return x;
    last = x;
    if (fm < 0) [a, fa] = [middle, fm];
    else [b, fb] = [middle, fm];
    if (fx < 0) [a, fa] = [x, fx];
    else [b, fb] = [x, fx];
  }
  return (a + b) / 2;
}
