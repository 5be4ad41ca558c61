import { expect, test } from "vitest";
import { simulateNights } from "../../../benchmarks/months.js";

// The quick form of benchmarks/nightly.ts.
test("few months of nightly runs with no change raise an alarm", () => {
  const months = Array.from({ length: 40 }, (_, seed) =>
    simulateNights({ tasks: 5, repeats: 4, lift: 0.2 }, seed, 30),
  );
  expect(months.filter((nights) => nights.flat().length > 0).length).toBeLessThanOrEqual(4);
});

test("an arm that starts to spend twice as much has lost lift, and stays reported", () => {
  const nights = simulateNights({ tasks: 10, repeats: 5 }, 1, 25, (night) => ({ spend: night < 3 ? 1 : 2 }));
  const kinds = nights.map((found) =>
    found
      .filter(({ key }) => key.includes("tokens"))
      .map(({ kind }) => kind)
      .join(),
  );
  expect(kinds).toEqual([...Array(3).fill(""), ...Array(22).fill("lift")]);
});
