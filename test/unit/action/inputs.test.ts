import { expect, test } from "vitest";
import { parseVariables } from "../../../src/action/inputs.js";
import { fc } from "../../support/seeded.js";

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
