import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import * as shop from "../src/index.js";
import * as pricing from "../src/pricing.js";
import * as tax from "../src/tax.js";
import { sampleCart } from "./sample.js";

// @ts-expect-error The type has left pricing.ts.
export type Gone = pricing.TaxRegion;
export type Present = [tax.TaxRegion, shop.TaxRegion, pricing.Totals, shop.Totals];

const PUBLIC = [
  "Cart", "Catalog", "DEFAULT_CONFIRMATION", "FREE_SHIPPING_FROM", "Inventory", "Payments", "backorder",
  "calcShipping", "cancel", "cancellationEmail", "cartSummary", "changeCard", "checkout", "confirmationEmail",
  "discountOn", "dispatch", "expire", "formatAmount", "formatAmountPlain", "formatAmountRange",
  "giftCardChoices", "giftCardNote", "invoice", "ordersCsv", "parseAmount", "priceCart", "priceSpan",
  "priceTag", "receipt", "reformatAmount", "render", "resetTaxRates", "salesReport", "setTaxRate", "table",
  "taxOn",
];

function codeOf(file: string): string {
  return readFileSync(file, "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
}

test("the public API is the same", () => {
  assert.deepEqual(Object.keys(shop).sort(), PUBLIC);
});

test("the names have moved", () => {
  for (const name of ["taxOn", "setTaxRate", "resetTaxRates"] as const) {
    assert.equal(shop[name], tax[name]);
    assert.equal(name in pricing, false, `pricing.ts still exports ${name}`);
  }
});

test("tax.ts does not lead to pricing.ts", () => {
  const reached = new Set([join("src", "tax.ts")]);
  for (const file of reached) {
    for (const [, path] of codeOf(file).matchAll(/(?:from|import)\s*\(?["'](\.[^"']*)\.js["']/g)) {
      reached.add(join(dirname(file), `${path}.ts`));
    }
  }
  assert.equal(reached.has(join("src", "pricing.ts")), false);
});

test("rounding is defined once", () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const code = files.map((file) => codeOf(join("src", file))).join("\n");
  assert.equal(code.match(/\b(?:function|const|let) roundHalfEven\b/g)?.length, 1);
});

test("cart totals follow an overridden rate", () => {
  tax.setTaxRate("north", 8);
  const totals = pricing.priceCart(sampleCart());
  tax.resetTaxRates();
  assert.deepEqual([totals.tax, totals.taxPercent], [306, 8]);
});
