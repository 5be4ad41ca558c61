import assert from "node:assert/strict";
import { test } from "node:test";
import { discountOn, priceCart } from "../src/pricing.js";
import { calcShipping } from "../src/shipping.js";
import { resetTaxRates, setTaxRate, taxOn } from "../src/tax.js";
import { sampleCart } from "./sample.js";

test("shipping goes by the kilo, and is free for large orders", () => {
  assert.equal(calcShipping(1000, 500), 490);
  assert.equal(calcShipping(2001, 500), 790);
  assert.equal(calcShipping(2001, 10_000), 0);
});

test("halves round to the even cent", () => {
  assert.deepEqual([taxOn(25, "south"), taxOn(35, "south")], [2, 4]);
  assert.deepEqual([discountOn(5, 50), discountOn(7, 50)], [2, 4]);
});

test("a tax rate can be overridden", () => {
  setTaxRate("islands", 5);
  assert.equal(taxOn(1000, "islands"), 50);
  resetTaxRates();
  assert.equal(taxOn(1000, "islands"), 0);
  assert.throws(() => setTaxRate("north", 101), RangeError);
});

test("a cart is priced", () => {
  const totals = { subtotal: 4250, discount: 425, shipping: 640, tax: 765, taxPercent: 20, total: 5230 };
  assert.deepEqual(priceCart(sampleCart()), totals);
});
