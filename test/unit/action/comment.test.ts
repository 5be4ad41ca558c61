import { expect, test } from "vitest";
import { simulate } from "../../../benchmarks/world.js";
import type { Api } from "../../../src/action/github.js";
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
  expect(page.includes("| pass rate |")).toEqual(hasTables);
  expect(page.includes("<details>")).toEqual(hasDetails);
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
      expect((await findOwn(api, posts, "ours"))?.marker).toEqual(marker);
      expect(await findOwn(api, posts, "other")).toBeUndefined();
    }),
  );
});
