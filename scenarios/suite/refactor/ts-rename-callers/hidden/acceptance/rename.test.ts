import assert from "node:assert/strict";
import { test } from "node:test";
import * as shop from "../src/index.js";
import * as format from "../src/money/format.js";
import * as money from "../src/money/index.js";

test("the function is exported under its new name only", () => {
  for (const exported of [shop, money, format]) {
    assert.equal(exported.formatMoney(123_456), "$1,234.56");
    assert.equal("formatAmount" in exported, false);
  }
});

test("templates keep their helpers", () => {
  assert.equal(shop.render("{{formatAmount due}} {{formatAmountPlain due}}", { due: 150 }), "$1.50 1.50");
  assert.equal(shop.DEFAULT_CONFIRMATION, "Thank you for order {{id}}. We will charge {{formatAmount total}}.");
});

test("tables keep their option", () => {
  assert.deepEqual(shop.table([["Mug", 625]], { formatAmount: (cents) => `${cents}c` }), ["Mug | 625c"]);
});

test("the card limit is still explained", () => {
  const message = "$2.00 is over the card limit of $1.00";
  assert.throws(() => new shop.Payments(100).authorize("A1", 200), { message });
});
