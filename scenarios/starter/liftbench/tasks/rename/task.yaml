# An example. Replace it with work that your agent really does.
prompt: Rename `addNumbers` to `sum`, everywhere.
fixture: fixture
hidden: hidden
reference: solution.patch
gates:
  - run: node check.mjs
  - file: { path: src/math.mjs, excludes: [addNumbers] }
