# easy: a page count that rounds the wrong way
prompt: |
  Bug report: the last products of the catalog never show up in the shop.

  With 25 products and 10 to a page, `Catalog.Page` (catalog/page.go) says that there are 2 pages, and asking for
  page 3 gives ErrNoSuchPage. There should be 3 pages, with 5 products on the last.

  Please fix it. There must never be an empty page at the end, except that an empty catalog still has its one empty page.
fixture: ../../../../fixtures/go-depot
requires: [go]
setup: go test ./...
hidden: hidden
reference: solution.patch
wrong:
  - wrong/always-adds-a-page.patch
  - wrong/empty-catalog-has-no-page.patch
gates:
  - run: go test -vet=off acceptance/page_test.go
quality: { regression: go test -vet=off ./catalog }
