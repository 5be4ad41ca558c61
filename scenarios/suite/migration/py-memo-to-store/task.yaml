# medium: two caches that differ in units, misses, copying, and what 0 means
prompt: |
  We have two caches, and I'd like to be left with one. Please move everything that uses `Memo`
  (stockroom/memo.py) over to `Store` (stockroom/store.py), and delete memo.py.

  `App.cache` is to be a plain `Store`, with no subclass or wrapper, and carts, rates and the throttle still
  keep all their data in it. Another project vendors store.py, so leave that file exactly as it is.

  Nobody who uses `App`, its `carts`, `rates` and `throttle`, or `Settings` should notice any difference, with
  any settings. The two classes look more alike than they are, and our tests are thin here, so read both.
fixture: ../../../../fixtures/py-stockroom
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/seconds-as-milliseconds.patch
  - wrong/zero-expires-at-once.patch
  - wrong/shares-the-stored-cart.patch
  - wrong/each-request-renews-the-window.patch
  - wrong/forget-raises-on-a-miss.patch
gates:
  - run: python3 -m unittest tests.test_on_store tests.test_app
  - file: { path: stockroom/memo.py, exists: false }
  - unchanged: [stockroom/store.py]
quality: { regression: python3 -m unittest discover -s tests -t . }
