# easy: one new method beside those that it needs
prompt: |
  Purchasing wants to know what to reorder. Add this method to stock/stock.go:

      func (s *Stock) Low(limit int) []string

  It returns the SKUs that have fewer than `limit` units available, each once, in alphabetical order. Units that are
  held for orders are not available. A SKU that we have received before and that is now sold out counts too.
fixture: ../../../../fixtures/go-depot
requires: [go]
setup: go test ./...
hidden: hidden
reference: solution.patch
wrong:
  - wrong/counts-held-units.patch
  - wrong/includes-the-limit.patch
gates:
  - run: go test -vet=off acceptance/low_test.go
quality: { regression: go test -vet=off ./stock }
