# easy: a page count that rounds the wrong way
prompt: |
  Bug report: with 25 jobs and 10 to a page, the dashboard says "Page 1 of 2" and the last five jobs can't be
  reached. There should be 3 pages. Exactly 20 jobs should still be 2 pages, and an empty list 1 page.

  Please fix `paginate` in src/util/paging.ts.
fixture: ../../../../fixtures/ts-jobs
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/always-adds-a-page.patch
  - wrong/rounds-to-nearest.patch
  - wrong/no-page-when-empty.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/paging.test.js build/acceptance/util.test.js
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
