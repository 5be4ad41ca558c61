import { expect, test } from "vitest";
import { normalQuantile, normalTail } from "../../../src/stats/normal.js";
import { passAtK } from "../../../src/stats/pass-at-k.js";
import { estimateDifference, exactTails, exactTest } from "../../../src/stats/proportions.js";
import { estimateRatio, logPermutationTest, permutationScore } from "../../../src/stats/ratios.js";
import { boundaries } from "../../../src/stats/sequential.js";
import reference from "../../data/reference.json" with { type: "json" };
import { fc } from "../../support/seeded.js";

test("the normal distribution agrees with SciPy, far into the tails", () => {
  for (const { x, p } of reference.normal.cdf) expect(normalTail(-x) / p).toBeCloseTo(1, 9);
  for (const { p, x } of reference.normal.quantile) expect(normalQuantile(p)).toBeCloseTo(x, 7);
});

test("the exact stratified test agrees with SciPy", () => {
  for (const { strata, pLess, pGreater } of reference.exactTest) {
    expect(exactTails(strata)).toMatchObject({
      less: expect.closeTo(pLess, 10),
      greater: expect.closeTo(pGreater, 10),
    });
  }
});

test("the score interval agrees with a numerical maximisation of the likelihood", () => {
  for (const { strata, z, low, high } of reference.scoreInterval) {
    expect(estimateDifference(strata).interval(z)).toEqual({
      low: expect.closeTo(low, 5),
      high: expect.closeTo(high, 5),
    });
  }
});

test("the permutation variance and its interval agree with full enumeration", () => {
  for (const { strata, z, low, high } of reference.permutation) {
    expect(permutationScore(strata)).toBeCloseTo(z, 8);
    expect(estimateRatio(strata).interval(1.959964)).toEqual({
      low: expect.closeTo(low - 1, 6),
      high: high === null ? Number.POSITIVE_INFINITY : expect.closeTo(high - 1, 5),
    });
  }
});

test("the sequential boundaries agree with SciPy's multivariate normal", () => {
  for (const { fractions, alpha, z } of reference.boundaries) {
    expect(boundaries(fractions, alpha)).toEqual(z.map((value) => expect.closeTo(value, 3)));
  }
});

test("pass@k and pass^k agree with SciPy", () => {
  for (const { k, any, all, ...tally } of reference.passAtK) {
    expect(passAtK(tally, k)).toEqual({ any: expect.closeTo(any, 10), all: expect.closeTo(all, 10) });
  }
});

const strataOf = <T>(side: fc.Arbitrary<T>) =>
  fc.array(fc.record({ arm: side, baseline: side }), { minLength: 1, maxLength: 8 });
const swapped = <T>(strata: { arm: T; baseline: T }[]) =>
  strata.map(({ arm, baseline }) => ({ arm: baseline, baseline: arm }));

test("a pass-rate interval holds its estimate, has some width, and mirrors when the arms swap", () => {
  const tally = fc
    .integer({ min: 1, max: 12 })
    .chain((n) => fc.record({ n: fc.constant(n), passed: fc.nat(n) }));
  fc.assert(
    fc.property(strataOf(tally), (strata) => {
      const estimate = estimateDifference(strata);
      const { low, high } = estimate.interval(1.96);
      expect([-1, low, estimate.change, high, 1].toSorted((a, b) => a - b)).toEqual([
        -1,
        low,
        estimate.change,
        high,
        1,
      ]);
      expect(high - low).toBeGreaterThan(0.02);
      expect(estimateDifference(swapped(strata)).interval(1.96).low).toBeCloseTo(-high, 5);
      expect(exactTest(swapped(strata)).p).toBeCloseTo(exactTest(strata).p, 10);
    }),
    { numRuns: 300 },
  );
});

test("a ratio's interval holds its estimate, ignores the unit, and inverts when the arms swap", () => {
  const values = fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(strataOf(values), (strata) => {
      const estimate = estimateRatio(strata);
      const { low, high } = estimate.interval(1.96);
      expect(low).toBeGreaterThanOrEqual(-1);
      expect(low).toBeLessThanOrEqual(estimate.change);
      expect(high).toBeGreaterThanOrEqual(estimate.change);
      expect(estimateRatio(swapped(strata)).interval(1.96).low + 1).toBeCloseTo(1 / (high + 1), 3);
      const tiny = strata.map(({ arm, baseline }) => ({
        arm: arm.map((x) => x / 1e9),
        baseline: baseline.map((x) => x / 1e9),
      }));
      expect(logPermutationTest(tiny).p).toBeCloseTo(logPermutationTest(strata).p, 6);
    }),
    { numRuns: 300 },
  );
});

test("values that are all tied are no evidence", () => {
  for (const value of [0, 0.1, 12_345]) {
    expect(
      logPermutationTest(Array(30).fill({ arm: [value, value, value], baseline: [value, value] })).p,
    ).toBe(1);
  }
});
