import assert from "node:assert/strict";
import { test } from "node:test";
import { paginate, parseDuration } from "../src/index.js";

test("durations are read", () => {
  assert.equal(parseDuration("250ms"), 250);
  assert.equal(parseDuration("90s"), 90_000);
  assert.equal(parseDuration("1h30m"), 5_400_000);
});

test("what is not a duration is refused", () => {
  for (const text of ["", "5", "m", "1.5h", "5 m", "3x"]) assert.throws(() => parseDuration(text), RangeError);
});

test("a list is cut into pages", () => {
  assert.deepEqual(paginate([1, 2, 3, 4], 2, 2).items, [3, 4]);
  assert.equal(paginate([1, 2, 3, 4], 0, 2).page, 1);
  assert.throws(() => paginate([1], 1, 0), RangeError);
});
