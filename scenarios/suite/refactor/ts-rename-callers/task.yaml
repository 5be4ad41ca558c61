# medium: a rename with over 30 call sites, reached in several ways, among names that must stay
prompt: |
  Rename the function `formatAmount` in src/money/format.ts to `formatMoney`, in every place that refers to it:
  callers, re-exports, comments and tests. The package should export it under the new name only, and nothing should
  alias it back to the old one. An import that gives it some other local name can keep that name.

  Only this one function is renamed. Whatever else users of the package rely on must stay exactly as it is, even
  where it has the same name or a similar one: the other exports and their values, the names of options, and the
  templates that shops have already written.
fixture: ../../../../fixtures/ts-shop
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/renames-the-template-helper.patch
  - wrong/renames-the-table-option.patch
  - wrong/renames-a-look-alike.patch
  - wrong/aliases-it-in-the-barrel.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/rename.test.js build/acceptance/views.test.js
  - name: the old name is gone where it meant the function
    run: "! grep -rnw --include='*.ts' --exclude={csv,emails,table,templates}.ts formatAmount src"
  - name: nothing imports it under the old name
    run: "! grep -rnw --include='*.ts' -e 'formatMoney as formatAmount' src test"
  - file: { path: test/views.test.ts, includes: [formatMoney] }
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
