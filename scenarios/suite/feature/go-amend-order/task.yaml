# hard: rules for stock, prices and failure that all bear on each other
prompt: |
  Customers who want to change an order have to cancel it and order again, which loses them their stock and their
  prices. Add this to package order:

      func (b *Book) Amend(id int, items []Item) error

  `items` is all that the customer now wants. It is read as `Place` reads it, and gives the order's lines and their
  sequence. A product that it leaves out is dropped from the order. An order can be amended any number of times.

  Stock
  - A line whose quantity stays keeps exactly the holds that it has.
  - A line that grows keeps its holds, and reserves only the extra units, in the usual way.
  - A line that shrinks gives back the units that come last in rotation order, whenever they were reserved.
  - What the comment on `Line` says of `Holds` stays true, and no hold is for zero units.

  Prices
  - Each unit keeps the price at which it was added to the order. Extra units cost what the catalog says now.
  - A line that shrinks loses the units that were added last, whichever lots it gives back. Their price is forgotten:
    if they are added again, they are extra units.
  - A product that has been withdrawn from the catalog can be kept, reduced or dropped, but not increased.

  Errors, which callers check with errors.Is and errors.As. If several apply, return the first in this list:
  1. ErrNotFound or ErrClosed, as for `Cancel`.
  2. ErrEmpty or ErrBadQty, as for `Place`.
  3. catalog.ErrUnknownSKU, if any line needs extra units of a product that is not on sale.
  4. A *stock.ShortageError for the first line that cannot be filled. Missing is how many of its extra units are lacking.

  After an error, the order, its prices and the stock are just as they were. `Cancel` and `Ship` must work on an
  amended order, and copies that `Get` returned earlier must not change. Leave packages stock and catalog as they are.
fixture: ../../../../fixtures/go-depot
requires: [go]
setup: go test ./...
hidden: hidden
reference: solution.patch
wrong:
  - wrong/appends-holds-unsorted.patch
  - wrong/averages-the-price.patch
  - wrong/checks-line-by-line.patch
  - wrong/refuses-withdrawn-products.patch
gates:
  - run: go test -vet=off acceptance/amend_test.go
  - unchanged: [stock, catalog]
quality: { regression: go test -vet=off ./order }
