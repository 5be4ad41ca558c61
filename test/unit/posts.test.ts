import { expect, test } from "vitest";
import { simulateNights } from "../../benchmarks/months.js";
import { simulate } from "../../benchmarks/world.js";
import { POST_BYTES, reportPage } from "../../src/action/page.js";
import { buildReport } from "../../src/verdict/report.js";

test.each([
  [1, true, true],
  [400, false, false],
])("with %i arms a comment fits, and keeps its verdict and its link", (arms, hasTables, hasDetails) => {
  const page = reportPage(
    buildReport(simulate({ tasks: 2, repeats: 2, arms }, 1).results),
    "[raw data](x)",
    POST_BYTES,
  );
  expect(Buffer.byteLength(page)).toBeLessThanOrEqual(POST_BYTES);
  expect(page).toMatch(/^\*\*[A-Z]+.*\[raw data\]\(x\)$/s);
  expect([page.includes("| pass rate |"), page.includes("<details>")]).toEqual([hasTables, hasDetails]);
});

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
