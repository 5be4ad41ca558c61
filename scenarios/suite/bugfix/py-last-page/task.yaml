# easy: one wrong division, where the obvious repairs each break an edge
prompt: |
  Bug report: the last products of the catalog cannot be reached.

      $ python3 -m stockroom list --page 3
      stockroom: there is no page 3

  There are 10 products and 4 to a page, so I expected a third page with the last two on it. Page 2 ends with
  "page 2 of 2". Please fix it. A list that fills its last page exactly must not gain an empty page, and an
  empty list still has one page.
fixture: ../../../../fixtures/py-stockroom
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/always-adds-a-page.patch
  - wrong/drops-the-empty-page-and-its-test.patch
gates:
  - run: python3 -m unittest tests.test_last_page tests.test_paging
quality: { regression: python3 -m unittest discover -s tests -t . }
