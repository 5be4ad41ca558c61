# medium: gathers code from two packages, past like-named helpers and a build tag
prompt: |
  What we know about the building is spread over stock and picking. Gather it in a new package,
  example.com/depot/layout, under the same names:

  - from stock: `Bin` with its methods, `ParseBin`, `ErrBadBin` and `Racks`
  - from picking: `WalkBefore` and `Distance`

  The old packages must no longer have these names, so no aliases, wrappers or dot imports. Export more from layout if you
  need to. Update everything that uses them, tests included. Nothing may behave differently, and every command in the
  README must work as before.
fixture: ../../../../fixtures/go-depot
requires: [go]
setup: go test ./...
hidden: hidden
reference: solution.patch
wrong:
  - wrong/misses-the-handheld-build.patch
  - wrong/shares-one-aisle-helper.patch
  - wrong/leaves-an-alias.patch
gates:
  - run: go test -vet=off acceptance/layout_test.go
  - name: the old names are gone, and all tests compile
    run: go list -test -export ./... > /dev/null
  - name: the handheld build
    run: |
      shown=$(go run -tags handheld ./cmd/walk B-04-2 A-10-1 B-19-1)
      echo $shown
      test "$(echo $shown)" = "A-10-1 +0 B-19-1 +12 B-04-2 +15"
  - name: the desk build
    run: |
      shown=$(go run ./cmd/walk B-04-2 A-10-1)
      echo $shown
      test "$(echo $shown)" = "A-10-1 barcode 01101 B-04-2 barcode 02042"
quality: { regression: go test -vet=off ./stock ./picking }
