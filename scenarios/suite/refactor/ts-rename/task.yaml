# easy: rename one function that has few callers
prompt: |
  Rename the function `calcShipping` in src/shipping.ts to `shippingCost`, and update everything that uses or
  exports it, tests included. The old name should be gone from src/ and test/. Behaviour stays the same.
fixture: ../../../../fixtures/ts-shop
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/keeps-an-alias.patch
  - wrong/index-exports-the-old-name.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/rename.test.js
  - name: the old name is gone
    run: "! grep -rnw --include='*.ts' calcShipping src test"
  - file: { path: test/pricing.test.ts, includes: [shippingCost] }
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
