# hard: an audit of a billing engine against its specification, with no failing case to start from
prompt: |
  This is our billing engine. Its specification is the seven chapters in docs/, and it is normative. The tests pass,
  but the code departs from the specification in a number of places, and we have no list of them.

  Please audit the `tariff` package against the specification and fix every departure, so that each numbered rule
  holds for every sequence of calls to the public API. The chapters are to be read together: a rule in one often
  bears on the subject of another. Where the code or its comments disagree with the specification, the specification
  is right, so leave docs/ as it is.

  Keep the public API, and keep to Python 3.9 and the standard library. The package's inner modules are yours to
  change.
fixture: ../../../../fixtures/py-tariff
requires: [python3]
timeout: 45m
gate-timeout: 2m
limits: { turns: 200 }
hidden: hidden
reference: solution.patch
wrong:
  - wrong/lets-a-missed-plan-come-back.patch
  - wrong/keeps-stale-rates-and-raw-hours.patch
  - wrong/drops-a-repeated-dated-value.patch
gates:
  - run: >-
      python3 -m unittest tests.test_departures tests.test_rules tests.test_metering tests.test_pricing
      tests.test_documents tests.test_collection
  - unchanged: [docs]
quality: { regression: python3 -m unittest discover -s tests -t . }
