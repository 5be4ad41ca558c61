# easy: one more unit, which has to be added in two places of a small file
prompt: |
  `parseDuration` in src/util/duration.ts should understand days. The unit is `d`, and a day is 24 hours, so "2d" is
  172800000. It should combine with the other units, as in "1d12h". Any other text that throws a RangeError today
  must still do so.
fixture: ../../../../fixtures/ts-jobs
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/only-extends-the-table.patch
  - wrong/only-extends-the-pattern.patch
  - wrong/accepts-any-unit.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/days.test.js build/acceptance/util.test.js
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
