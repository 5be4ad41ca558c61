package acceptance

import (
	"errors"
	"slices"
	"testing"

	"example.com/depot/layout"
	"example.com/depot/picking"
	"example.com/depot/stock"
)

func bin(t *testing.T, text string) layout.Bin {
	t.Helper()
	b, err := layout.ParseBin(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestParseBin(t *testing.T) {
	for _, c := range [][3]string{{" b-4-2 ", "B-04-2", "02042"}, {"A-1-1", "A-01-1", "01011"}, {"Z-20-5", "Z-20-5", "26205"}} {
		if b := bin(t, c[0]); b.String() != c[1] || b.Barcode() != c[2] {
			t.Errorf("%q is %v, with barcode %s", c[0], b, b.Barcode())
		}
	}
	for _, text := range []string{"", "A-1", "AA-1-1", "@-1-1", "[-1-1", "A-0-1", "A-21-1", "A-1-0", "A-1-6", "A-x-1"} {
		if _, err := layout.ParseBin(text); !errors.Is(err, layout.ErrBadBin) {
			t.Errorf("ParseBin(%q): %v", text, err)
		}
	}
	if layout.Racks != 20 || layout.ErrBadBin.Error() != "bad bin" {
		t.Errorf("Racks = %d, ErrBadBin = %v", layout.Racks, layout.ErrBadBin)
	}
}

func TestWalk(t *testing.T) {
	path := []string{"A-01-1", "A-01-4", "A-20-1", "B-20-1", "B-03-1", "B-03-2", "C-01-1", "C-09-1"}
	for i, a := range path {
		for j, b := range path {
			if got := layout.WalkBefore(bin(t, a), bin(t, b)); got != (i < j) {
				t.Fatalf("WalkBefore(%s, %s) = %v", a, b, got)
			}
		}
	}
	a, b := bin(t, "A-18-1"), bin(t, "B-19-3")
	if there, back := layout.Distance(a, b), layout.Distance(b, a); there != 4 || back != 4 {
		t.Errorf("Distance = %d and %d", there, back)
	}
}

func TestReceive(t *testing.T) {
	s := stock.New()
	for _, bad := range []layout.Bin{{}, {Aisle: 'a', Rack: 1, Shelf: 1}, {Aisle: 'A', Rack: 21, Shelf: 1}, {Aisle: 'A', Rack: 1, Shelf: 6}} {
		if err := s.Receive(stock.Lot{ID: "L1", SKU: "TEA", Bin: bad, Qty: 1}); !errors.Is(err, layout.ErrBadBin) {
			t.Errorf("Receive into %q: %v", bad, err)
		}
	}
	for _, qty := range []int{0, 10001} {
		if err := s.Receive(stock.Lot{ID: "L1", SKU: "TEA", Bin: bin(t, "A-1-1"), Qty: qty}); !errors.Is(err, stock.ErrBadLot) {
			t.Errorf("Receive of %d: %v", qty, err)
		}
	}
	if err := s.Receive(stock.Lot{ID: "L1", SKU: "TEA", Bin: bin(t, "A-1-1"), Qty: 3}); err != nil || s.Available("TEA") != 3 {
		t.Errorf("Receive: %v", err)
	}
}

func TestTrip(t *testing.T) {
	trips := picking.Trips([]picking.Stop{
		{Bin: bin(t, "B-02-1"), SKU: "OIL", Qty: 1},
		{Bin: bin(t, "B-09-1"), SKU: "JAM", Qty: 3},
		{Bin: bin(t, "A-07-3"), SKU: "TEA", Qty: 2},
	}, 5000)
	want := []string{"A-07-3 2 x TEA", "B-09-1 3 x JAM", "B-02-1 1 x OIL", "unload at the bench"}
	if len(trips) != 1 {
		t.Fatalf("%d trips", len(trips))
	}
	if sheet := picking.Sheet(trips[0]); !slices.Equal(sheet, want) {
		t.Errorf("sheet = %q", sheet)
	}
}
