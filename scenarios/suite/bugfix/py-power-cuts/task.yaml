# hard: crash safety at every flash operation, under repeated cuts and a budget for wear
prompt: |
  Thermostats are coming back from houses with bad wiring. Some have lost their settings, some switch between old
  and new settings from one power-up to the next, and some have ruined chips. `thermostat/store.py` was written as
  if the power never failed. docs/chip.md says what the chip really does.

  Please make `Store` keep these promises in every history that the document allows: any number of cuts, at any
  points, including while `Store(chip)` is starting up after an earlier cut.

  - A value is settled when a `save` of it returns, or when a `load` returns it. On a new chip, `None` is settled.
    `load` returns the value that was settled last, or else the value of a `save` that was begun since then and
    cut short.
  - The rules for programming a page are never broken.
  - The store never gets stuck: while the power lasts, `Store(chip)`, `load` and `save` of up to 100 bytes all
    return normally.
  - Wear is limited. At any point in a power-up, let n be the number of saves begun in it, and m be
    `1 + n // (chip.pages - 3)`. The power-up, start-up included, has then made at most `2 * m` calls of `erase`
    and `n + 3 * m` of `program`. Reads are free.

  Keep the interface of `Store`, which is made once at each power-up and may use only what the document lists of
  the chip. The layout on the chip is yours to choose: the new firmware goes on new chips only.
fixture: ../../../../fixtures/py-thermostat
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/spares-only-the-newest-block.patch
  - wrong/trusts-a-half-erased-block.patch
  - wrong/leaves-a-rival-block.patch
  - wrong/spares-the-base-and-the-newest.patch
gates:
  - run: python3 -m unittest tests.test_power_cuts tests.test_store
quality: { regression: python3 -m unittest discover -s tests -t . }
