import assert from "node:assert/strict";
import { test } from "node:test";
import * as shop from "../src/index.js";
import { kettle, mug, sampleCart, sampleOrder } from "./sample.js";

test("amounts are written and read", () => {
  assert.equal(shop.formatMoney(123_456), "$1,234.56");
  assert.equal(shop.formatMoney(-5), "-$0.05");
  assert.equal(shop.formatAmountPlain(123_456), "1234.56");
  assert.equal(shop.formatAmountRange(100, 100), "$1.00");
  assert.equal(shop.reformatAmount(" 1200.5"), "$1,200.50");
});

test("the cart summary", () => {
  assert.equal(shop.cartSummary(sampleCart()), "$38.25 plus $6.40 shipping. Add $61.75 to ship free");
  assert.equal(shop.cartSummary(new shop.Cart("south").add(kettle, 4)), "$120.00, shipped free");
});

test("the receipt and the invoice", () => {
  assert.deepEqual(shop.receipt(sampleOrder()), [
    "1 x Kettle $30.00",
    "2 x Mug $12.50",
    "Subtotal $42.50",
    "Discount -$4.25",
    "Shipping $6.40",
    "Tax (20%) $7.65",
    "Total $52.30",
  ]);
  assert.deepEqual(shop.invoice(sampleOrder(), 1000), ["Invoice A1", "Net $44.65, tax $7.65", "Paid $10.00, due $42.30"]);
});

test("prices and gift cards", () => {
  assert.equal(shop.priceTag(kettle, "south"), "Kettle: $30.00 ($33.00 with tax), was $35.00");
  assert.equal(shop.priceSpan(new shop.Catalog([kettle, mug])), "$6.25 to $30.00");
  assert.deepEqual(shop.giftCardChoices(), ["$10.00", "$25.00", "$50.00"]);
  assert.equal(shop.giftCardNote(1000, 400), "$6.00 stays on your gift card");
  assert.equal(shop.giftCardNote(400, 1000), "Your gift card covers $4.00, which leaves $6.00");
});

test("reports", () => {
  assert.deepEqual(shop.table([["Mug", 625]]), ["Mug | $6.25"]);
  assert.deepEqual(shop.ordersCsv([sampleOrder()]), ["order,tax,total", "A1,7.65,52.30"]);
  assert.deepEqual(shop.salesReport([sampleOrder(), sampleOrder()], "north"), [
    "Sales in north: $104.60",
    "Average $52.30, largest $52.30",
  ]);
});

test("e-mails", () => {
  assert.deepEqual(shop.confirmationEmail(sampleOrder()), {
    subject: "Your order of $52.30",
    body: "Thank you for order A1. We will charge $52.30.",
  });
  assert.equal(shop.cancellationEmail(sampleOrder()).body, "We will release the $52.30 held on your card.");
  assert.equal(shop.render("Due in {{days wait}}", { wait: 1 }), "Due in 1 day");
});
