# hard: two range types whose like-named functions differ in ends, merging, splitting and memory
prompt: |
  Package period has been deprecated for long enough. Move its last users, billing and dock, over to package span,
  and delete the period folder. Don't keep a copy of it under another name; small helpers on top of span are fine.
  Other teams vendor span, so leave that folder as it is.

  Nobody who calls billing or dock may notice: the same exported API, and for the same calls the same results, down to
  the last cent and the text of every charge and error. The two range packages are not drop-in equivalents, and the
  existing tests cover little.
fixture: ../../../../fixtures/go-depot
requires: [go]
setup: go test ./...
hidden: hidden
reference: solution.patch
wrong:
  - wrong/joins-back-to-back-stays.patch
  - wrong/splits-at-calendar-weeks.patch
  - wrong/merges-closures-in-place.patch
  - wrong/drops-reversed-dates.patch
  - wrong/renames-the-old-package.patch
gates:
  - run: go test -vet=off acceptance/days_test.go
  - name: billing and dock use span
    run: |
      for user in billing dock; do
        grep -x example.com/depot/span <<< "$(go list -deps ./$user)" || { echo "$user does not use span"; exit 1; }
      done
  - file: { path: period, exists: false }
  - unchanged: [span]
quality: { regression: go test -vet=off ./billing ./dock }
