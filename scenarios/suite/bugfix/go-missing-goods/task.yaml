# medium: three symptoms in two packages, from slices that share memory in a third
prompt: |
  Three complaints came in from the floor this week. I don't know whether they are related.

  1. When an order is too heavy for one cart, the sheet for the second trip begins with "unload at the bench", and one
     product is on no sheet at all.
  2. Customers whose order came in several parcels are missing goods, and found two returns slips in one box.
  3. For a part shipment, the packing desk's program packs only the front of its list of pieces. Afterwards, the
     next piece on its list has turned into a returns slip, even when everything went into one parcel.

  Please fix all three. Keep the exported signatures, and the way in which goods are divided among trips and parcels.
fixture: ../../../../fixtures/go-depot
requires: [go]
setup: go test ./...
hidden: hidden
reference: solution.patch
wrong:
  - wrong/fixes-only-picking.patch
  - wrong/misses-the-last-run.patch
gates:
  - run: go test -vet=off acceptance/goods_test.go
quality: { regression: go test -vet=off ./picking ./shipping }
