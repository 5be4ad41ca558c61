# medium: a move whose users include a lazy import, a module alias and a name in a data file
prompt: |
  stockroom/helpers.py has become two modules in one. Please move the money code to a new stockroom/money.py:
  `CURRENCIES`, `parse_money`, `format_money`, `scale_money` and `split_money`, along with the private names
  that only they use. The text helpers stay where they are, and are not to be copied.

  I want a clean break: none of what moves may still be reachable through `stockroom.helpers`, so no
  re-exports. Update everything in the repository that refers to it, the tests included. Behaviour must not
  change.
fixture: ../../../../fixtures/py-stockroom
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/misses-the-data-file.patch
  - wrong/misses-the-lazy-import.patch
  - wrong/misses-the-script.patch
  - wrong/re-exports.patch
gates:
  - name: the code moved and all its users work
    run: python3 -m unittest checks.test_move
  - name: the project's tests were updated
    run: python3 -m unittest discover -s tests -t .
quality: { regression: python3 -m unittest discover -s tests -t . }
