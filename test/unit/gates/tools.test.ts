import { expect, test } from "vitest";
import type { GateOptions } from "../../../src/bench/schema/gates.js";
import { claimed } from "../../../src/check/reference-calls.js";
import { type CalledTool, differences } from "../../../src/gates/calls.js";
import type { GateContext } from "../../../src/gates/gate.js";
import { toolsGate } from "../../../src/gates/tools.js";
import { fc } from "../../support/seeded.js";

const check = (options: GateOptions["tools"], calls: CalledTool[]) =>
  toolsGate(options).check({ calls } as GateContext);

const CALLS = claimed([
  { name: "add_note", args: { day: "Monday", tags: ["a"] }, ok: false, result: "No such day." },
  { name: "search", args: { query: "review" } },
  { name: "add_note", args: { day: "Friday", tags: ["a", "b"], text: "Review" } },
]);

test.each<[GateOptions["tools"], string]>([
  [
    {
      called: [{ name: "add_note", args: { day: "Friday" }, ok: true }],
      order: ["search", "add_note"],
      "max-calls": 3,
    },
    "",
  ],
  [
    { called: [{ name: "add_note", args: { day: "Sunday", text: "Review" } }] },
    'expected add_note {"day":"Sunday","text":"Review"}, but the nearest call was add_note {"day":"Friday","tags":["a","b"],"text":"Review"}',
  ],
  [
    { called: [{ name: "add_note", args: { day: "Monday" }, ok: true }] },
    'expected add_note {"day":"Monday"} with success, but the nearest call was add_note {"day":"Monday","tags":["a"]}, which failed: No such day.',
  ],
  [{ called: ["export"] }, "never called export (it called add_note and search)"],
  [{ never: [{ name: "add_note", args: { day: "Sunday" } }] }, ""],
  [{ never: [{ name: "*", args: { query: "review" } }] }, 'called search {"query":"review"}'],
  [
    { order: ["search", "search"] },
    "expected the order search, search, but the calls were add_note, search, add_note",
  ],
  [{ "max-calls": 2 }, "made 3 calls, and the limit is 2"],
])("%j gives %j", async (options, detail) => {
  expect(await check(options, CALLS)).toEqual({ pass: detail === "", detail });
});

test("an outcome that could not be seen neither passes nor fails", async () => {
  const calls = CALLS.map((call) => ({ ...call, ok: null }));
  await expect(check({ called: [{ name: "search", ok: true }] }, calls)).rejects.toThrow(
    /cannot see whether/,
  );
});

test("arguments may have more keys at any depth, but a list must be whole and a value of the same type", () => {
  expect(differences({ a: [{ b: 1 }] }, { a: [{ b: 1, c: 2 }], d: 3 })).toBe(0);
  for (const actual of [{ a: [{ b: "1" }] }, { a: [{ b: 1 }, { b: 1 }] }, { a: { b: 1 } }, null])
    expect(differences({ a: [{ b: 1 }] }, actual)).toBeGreaterThan(0);
});

test("the calls that check assumes pass the gate that they were made for", async () => {
  const pattern = fc.record(
    {
      name: fc.constantFrom("a", "b"),
      args: fc.dictionary(fc.constantFrom("x", "y"), fc.jsonValue({ maxDepth: 1 })),
      ok: fc.boolean(),
    },
    { requiredKeys: ["name"] },
  );
  const patterns = fc.array(pattern, { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(patterns, patterns, async (called, order) => {
      const calls = toolsGate({ called, order }).withRequiredCalls?.([]) ?? [];
      expect(await check({ called, order }, claimed(calls))).toEqual({ pass: true, detail: "" });
    }),
  );
});
