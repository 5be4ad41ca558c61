import { expect, test } from "vitest";
import { matchesName, pickNames } from "../../../src/system/names.js";
import { made } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

test("in a name glob only * and ? are special, and a whole name picks itself", () => {
  const name = made("aA0 .+()[]{}|^$\\/,-é語\n");
  fc.assert(
    fc.property(name, name, name, (start, middle, end) => {
      expect(matchesName(start + middle + end, `${start}*${end}`)).toBe(true);
      expect(matchesName(`${start}é${end}`, `${start}?${end}`)).toBe(true);
      expect(matchesName(start, end)).toBe(start === end);
      expect(pickNames("task", [start, `${start}x`], start)).toEqual([start]);
    }),
  );
});
