import { describe, expect, test } from "vitest";
import { intervalAcrossTasks, studentCritical } from "../../../src/stats/across-tasks.js";
import { estimatePairedDifference, type Pairs, pairedTest } from "../../../src/stats/paired.js";
import { estimateRatio } from "../../../src/stats/ratios.js";
import { fc } from "../../support/seeded.js";

const Z = 1.959964;

function pairs(both: number, wins: number, losses: number, neither: number): Pairs[] {
  const run = (...counts: [number, number][]) => counts.flatMap(([count, value]) => Array(count).fill(value));
  const arm = run([both + wins, 1], [losses + neither, 0]);
  return [{ arm, baseline: run([both, 1], [wins, 0], [losses, 1], [neither, 0]), copies: arm.map(() => 1) }];
}

const count = fc.integer({ min: 0, max: 20 });

describe("pairs", () => {
  test("Tango's interval has its reference value", () => {
    expect(estimatePairedDifference(pairs(1, 1, 7, 12)).interval(Z)).toEqual({
      low: expect.closeTo(-0.517, 3),
      high: expect.closeTo(-0.026, 3),
    });
  });

  test("McNemar's mid-p counts the observed split half", () => {
    expect(pairedTest(pairs(1, 1, 7, 12)).p).toBeCloseTo((2 * (1 + 8 / 2)) / 256, 9);
  });

  test("ties alone bound the change by their number", () => {
    expect(estimatePairedDifference(pairs(20, 0, 0, 20)).interval(Z).high).toBeCloseTo(
      Z ** 2 / (40 + Z ** 2),
      5,
    );
  });

  test("swapping the arms mirrors the interval", () => {
    fc.assert(
      fc.property(count, count, count, (both, wins, losses) => {
        const { low } = estimatePairedDifference(pairs(both, wins, losses, 1)).interval(Z);
        expect(estimatePairedDifference(pairs(both, losses, wins, 1)).interval(Z).high).toBeCloseTo(-low, 5);
      }),
    );
  });

  test("ten copies of one loss are one loss", () => {
    const copies = pairs(0, 0, 10, 0).map((task) => ({ ...task, copies: Array(10).fill(10) }));
    expect(pairedTest(copies).p).toBe(pairedTest(pairs(0, 0, 1, 0)).p);
  });
});

test("no interval of a ratio has zero width, even if nothing varies", () => {
  const value = fc.integer({ min: 1, max: 1000 });
  fc.assert(
    fc.property(
      value,
      fc.integer({ min: 0, max: 3 }),
      fc.integer({ min: 1, max: 30 }),
      fc.boolean(),
      (size, ratio, n, isPaired) => {
        const task = { baseline: Array(n).fill(size), arm: Array(n).fill(size * ratio) };
        const { low, high } = estimateRatio([
          isPaired ? { ...task, copies: Array(n).fill(1) } : task,
        ]).interval(Z);
        expect(high - low).toBeGreaterThan(0.005);
      },
    ),
  );
});

describe("across tasks", () => {
  test.each([
    [1, 12.706],
    [2, 4.303],
    [9, 2.262],
    [30, 2.042],
  ])("Student's t with %i degrees of freedom has its tabled value", (degrees, value) => {
    expect(studentCritical(degrees)).toBeCloseTo(value, 3);
  });

  test("ten tasks that all gain 50 points leave room for others that do not", () => {
    expect(intervalAcrossTasks(Array(10).fill(0.5))).toEqual({
      low: expect.closeTo(0.298, 2),
      high: expect.closeTo(0.654, 2),
    });
  });

  test("one task says nothing", () => {
    expect(intervalAcrossTasks([1])).toEqual({ low: -1, high: 1 });
  });
});
