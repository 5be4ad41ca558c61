import { expect, test } from "vitest";
import { simulateNights } from "../../../benchmarks/months.js";
import { simulate } from "../../../benchmarks/world.js";
import type { Api } from "../../../src/action/github.js";
import { parseVariables } from "../../../src/action/inputs.js";
import { POST_BYTES, reportPage } from "../../../src/action/markdown.js";
import { findOwn, withMarker } from "../../../src/action/marker.js";
import { buildReport } from "../../../src/verdict/report.js";
import { fc } from "../../support/seeded.js";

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

test("our marker is found under any text, even one that holds another's", async () => {
  const api = {
    rest: { users: { getAuthenticated: async () => ({ data: { login: "us" } }) } },
  } as unknown as Api;
  const piece = fc.constantFrom("\n", " -->", "{", "}", withMarker("", { bench: "other", run: 0, sha: "" }));
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece }), fc.nat(), async (text, run) => {
      const marker = { bench: "ours", run, sha: "abc" };
      const posts = [{ body: withMarker(text, marker), user: { login: "us" } }];
      expect([(await findOwn(api, posts, "ours"))?.marker, await findOwn(api, posts, "other")]).toEqual([
        marker,
        undefined,
      ]);
    }),
  );
});

test("the action's env input keeps every character within a value", () => {
  const value = fc.string({ unit: fc.constantFrom(..."a #='\"$\\é") }).map((text) => text.trimEnd());
  fc.assert(
    fc.property(
      fc.dictionary(fc.stringMatching(/^[A-Z]\w{0,5}$/), value),
      fc.constantFrom("\n", "\r\n\r\n"),
      (values, end) => {
        expect(
          parseVariables(
            Object.entries(values)
              .map((pair) => pair.join("="))
              .join(end),
          ),
        ).toEqual({ ...values });
      },
    ),
  );
});
