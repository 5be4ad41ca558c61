# medium: rename one of two methods with the same name and signature
prompt: |
  Two of our classes have a method called `release`, and people keep mixing them up. Rename the one that makes an
  order's items available to other customers again to `unreserve`, and update its callers, tests included. Don't
  leave the old name behind on that class. The other `release`, and every other method of both classes, keeps its
  name. Behaviour stays the same.
fixture: ../../../../fixtures/ts-shop
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/renames-both.patch
  - wrong/renames-the-other-one.patch
  - wrong/keeps-a-forwarding-method.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/rename.test.js build/acceptance/orders.test.js
  - file: { path: test/orders.test.ts, includes: [unreserve] }
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
