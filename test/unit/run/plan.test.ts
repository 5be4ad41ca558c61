import { expect, test } from "vitest";
import type { Bench } from "../../../src/bench/bench.js";
import { trialId } from "../../../src/results/trial.js";
import { keyOf, makePlan, type Plan, parseShard } from "../../../src/run/plan.js";
import { UsageError } from "../../../src/system/errors.js";
import { gap } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

const named = (count: number, key: string) => Array.from({ length: count }, (_, i) => ({ [key]: `n${i}` }));
const benchOf = (models: number, arms: number, tasks: number, repeats: number, seed: number) =>
  ({
    models: named(models, "name"),
    arms: named(arms, "name"),
    tasks: named(tasks, "id").map((task) => ({ ...task, gates: [{ kind: "run" }] })),
    repeats,
    seed,
  }) as unknown as Bench;
const size = fc.integer({ min: 1, max: 4 });
const benches = fc.tuple(size, size, size, size, fc.integer()).map((sizes) => benchOf(...sizes));
const idsOf = (plan: Plan) =>
  plan.blocks.flatMap((block) => block.arms.map((arm) => trialId(keyOf(block, arm))));

test("shards split the whole plan into whole blocks, evenly", () => {
  fc.assert(
    fc.property(benches, fc.integer({ min: 1, max: 7 }), (bench, count) => {
      const shards = Array.from({ length: count }, (_, i) =>
        makePlan(bench, { shard: { index: i + 1, count } }),
      );
      const all = idsOf(makePlan(bench));
      expect(new Set(all).size).toBe(
        bench.models.length * bench.arms.length * bench.tasks.length * bench.repeats,
      );
      expect(shards.flatMap(idsOf).sort()).toEqual(all.sort());
      expect(
        shards.flatMap((plan) => plan.blocks).every((block) => block.arms.length === bench.arms.length),
      ).toBe(true);
      const sizes = shards.map((plan) => plan.blocks.length);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(bench.models.length);
    }),
  );
});

test("filters and added repeats leave the other trials in their order", () => {
  fc.assert(
    fc.property(benches, (bench) => {
      const few = idsOf(makePlan(bench, { task: "n0" }));
      expect(idsOf(makePlan(bench, { repeats: 6 })).filter((id) => few.includes(id))).toEqual(few);
    }),
  );
});

test("the seed decides the order, and no arm tends to go first", () => {
  const [one, two] = [1, 2].map((seed) => makePlan(benchOf(1, 2, 20, 50, seed))) as [Plan, Plan];
  expect(idsOf(one)).toEqual(idsOf(makePlan(benchOf(1, 2, 20, 50, 1))));
  expect(idsOf(one)).not.toEqual(idsOf(two));
  expect(one.blocks.filter((block) => block.arms[0]?.name === "n0").length / 1000).toBeCloseTo(0.5, 1);
});

test("different trials have different ids that are safe as folder names, whatever the case", () => {
  const name = fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ unit: fc.constantFrom(..."aA_./") }));
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.tuple(name, name), { selector: (pair) => JSON.stringify(pair) }),
      (pairs) => {
        const ids = pairs.map(([model, arm]) => trialId({ model, arm, task: "t", repeat: 1 }));
        expect(new Set(ids).size).toBe(pairs.length);
        for (const id of ids) expect(id).toMatch(/^[a-z0-9][a-z0-9._-]{0,200}$/);
      },
    ),
  );
});

test("a shard is read if it is one of its count, and refused otherwise", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1, max: 12 }), fc.nat(12), gap, (index, count, space) => {
      const read = () => parseShard(["", index, "/", count, ""].join(space));
      if (index >= 1 && index <= count) expect(read()).toEqual({ index, count });
      else expect(read).toThrow(UsageError);
    }),
  );
});
