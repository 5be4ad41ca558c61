import assert from "node:assert/strict";
import { test } from "node:test";
import * as shop from "../src/index.js";
import { shippingCost } from "../src/shipping.js";
import { sampleCart } from "./sample.js";

test("the function is exported under its new name", () => {
  assert.equal(shop.shippingCost, shippingCost);
  assert.deepEqual([shippingCost(0, 0), shippingCost(1000, 500), shippingCost(2001, 500)], [0, 490, 790]);
  assert.equal(shippingCost(2001, 10_000), 0);
});

test("its callers work as before", () => {
  assert.equal(shop.priceCart(sampleCart()).total, 5230);
  assert.equal(shop.cartSummary(sampleCart()), "$38.25 plus $6.40 shipping. Add $61.75 to ship free");
});
