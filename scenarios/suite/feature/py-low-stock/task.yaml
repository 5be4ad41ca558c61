# easy: one new method, with a boundary and a tie-break
prompt: |
  Purchasing wants to know what to reorder. Please add a method `low_stock(limit)` to `Catalog` in
  stockroom/catalog.py. It returns a list of the products whose stock is `limit` or less, sold-out ones
  included. The lowest stock comes first, and products with the same stock are in order of SKU.
fixture: ../../../../fixtures/py-stockroom
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/leaves-out-the-limit.patch
  - wrong/ties-not-by-sku.patch
gates:
  - run: python3 -m unittest tests.test_low_stock tests.test_catalog
quality: { regression: python3 -m unittest discover -s tests -t . }
