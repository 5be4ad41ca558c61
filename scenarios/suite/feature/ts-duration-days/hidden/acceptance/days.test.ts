import assert from "node:assert/strict";
import { test } from "node:test";
import { parseDuration } from "../src/index.js";

test("days are read", () => {
  assert.equal(parseDuration("2d"), 172_800_000);
  assert.equal(parseDuration("0d"), 0);
  assert.equal(parseDuration("1d12h"), 129_600_000);
  assert.equal(parseDuration("10d1h1m1s1ms"), 867_661_001);
});

test("other units are still refused", () => {
  for (const text of ["d", "1dd", "1ds", "1D", "1day", "1w", "1.5d", "1d 2h", "1d2"]) {
    assert.throws(() => parseDuration(text), RangeError, text);
  }
});
