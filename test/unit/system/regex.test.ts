import { expect, test } from "vitest";
import { compileRegex } from "../../../src/system/regex.js";
import { made, word } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

test("inline flags of a regular expression become its flags", () => {
  fc.assert(
    fc.property(made("ims", 1), word, (flags, pattern) => {
      expect(compileRegex(`(?${flags})${pattern}`)).toEqual(
        new RegExp(pattern, [...new Set(`m${flags}`)].join("")),
      );
    }),
  );
});
