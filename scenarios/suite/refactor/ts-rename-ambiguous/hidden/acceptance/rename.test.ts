import assert from "node:assert/strict";
import { test } from "node:test";
import { sampleShop } from "./sample.js";

test("the inventory has only the new name", () => {
  const { goods } = sampleShop();
  assert.deepEqual(["unreserve" in goods, "release" in goods], [true, false]);
});

test("payments have only the old name", () => {
  const { funds } = sampleShop();
  assert.deepEqual(["unreserve" in funds, "release" in funds], [false, true]);
});
