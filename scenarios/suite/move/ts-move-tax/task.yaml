# medium: split a module whose halves share private state and a helper, behind `export *`
prompt: |
  src/pricing.ts does too much. Move the tax code into a new src/tax.ts: the `TaxRegion` type, `taxOn`, `setTaxRate`,
  `resetTaxRates`, and the rates behind them. Discounts and cart totals stay where they are.

  - pricing.ts must no longer export the moved names. Update whatever imports them, tests included.
  - tax.ts must not import pricing.ts, whether directly, through another module, or only for types.
  - Don't duplicate anything. Both halves need `roundHalfEven`: keep one definition, under that name, where you see fit.
  - src/index.ts is our public API. It must export exactly the names that it does today, no more and no fewer.
  - Behaviour stays the same.
fixture: ../../../../fixtures/ts-shop
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/leaks-a-helper-from-the-index.patch
  - wrong/re-exports-from-pricing.patch
  - wrong/imports-in-a-circle.patch
  - wrong/copies-the-rates.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/move.test.js build/acceptance/pricing.test.js
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
