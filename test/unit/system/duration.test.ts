import { expect, test } from "vitest";
import { DURATION, formatDuration, parseDuration } from "../../../src/system/duration.js";
import { fc } from "../../support/seeded.js";

test("a duration is the sum of its parts, and reads back from how it is shown", () => {
  const space = fc.constantFrom("", " ");
  fc.assert(
    fc.property(fc.nat(99), fc.nat(99), fc.nat(999), fc.nat(999), space, (h, m, tenths, ms, blank) => {
      const text = [h, "h", m, "m", tenths / 10, "s", ms, "ms"].join(blank);
      expect(text).toMatch(DURATION);
      expect(parseDuration(text)).toBe(h * 3_600_000 + m * 60_000 + tenths * 100 + ms);
    }),
  );
  fc.assert(
    fc.property(fc.oneof(fc.nat(100_000), fc.nat(1e8)), (ms) => {
      expect(formatDuration(ms)).toMatch(DURATION);
      expect(Math.abs(parseDuration(formatDuration(ms)) - ms)).toBeLessThanOrEqual(ms / 20);
    }),
  );
});
