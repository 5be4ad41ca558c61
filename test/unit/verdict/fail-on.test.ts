import { expect, test } from "vitest";
import { parseFailOn } from "../../../src/verdict/fail-on.js";
import { made, word } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

test("fail-on takes its conditions in any case, between commas or spaces", () => {
  const conditions = fc.subarray(["worse", "not-adopt", "inconclusive"]);
  fc.assert(
    fc.property(conditions, made(", \n", 1), word, (names, between, other) => {
      expect(parseFailOn(between + names.join(between).toUpperCase())).toEqual(names);
      expect(() => parseFailOn([...names, other].join(between))).toThrow(other);
    }),
  );
});
