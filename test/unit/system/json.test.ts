import { expect, test } from "vitest";
import { tooDeepAt } from "../../../src/system/json.js";
import { made } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

test("the depth of JSON counts its brackets, and none of those in its text", () => {
  fc.assert(
    fc.property(fc.integer({ min: 60, max: 68 }), made('[]{}"\\a'), (depth, text) => {
      const json = `${`[${JSON.stringify(text)},`.repeat(depth)}0${"]".repeat(depth)}`;
      expect(tooDeepAt(json) !== undefined).toBe(depth > 64);
    }),
  );
});
