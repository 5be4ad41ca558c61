package acceptance

import (
	"fmt"
	"slices"
	"testing"

	"example.com/depot/stock"
)

func receive(t *testing.T, s *stock.Stock, id, sku string, qty int) {
	t.Helper()
	bin := stock.Bin{Aisle: 'A', Rack: 1, Shelf: 1}
	if err := s.Receive(stock.Lot{ID: id, SKU: sku, Bin: bin, Expires: 30, Qty: qty}); err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, s *stock.Stock, limit int, want ...string) {
	t.Helper()
	if got := s.Low(limit); !slices.Equal(got, want) {
		t.Errorf("Low(%d) = %v, want %v", limit, got, want)
	}
}

func TestLotsAddUp(t *testing.T) {
	s := stock.New()
	expect(t, s, 5)
	receive(t, s, "T1", "TEA", 2)
	receive(t, s, "T2", "TEA", 3)
	expect(t, s, 4)
	expect(t, s, 5)
	expect(t, s, 6, "TEA")
}

func TestHeldAndSoldUnits(t *testing.T) {
	s := stock.New()
	receive(t, s, "T1", "TEA", 9)
	holds, _ := s.Reserve("TEA", 9)
	expect(t, s, 3, "TEA")
	s.Release(holds)
	expect(t, s, 3)
	holds, _ = s.Reserve("TEA", 9)
	s.Remove(holds)
	expect(t, s, 1, "TEA")
	expect(t, s, 0)
}

func TestAlphabeticalOrder(t *testing.T) {
	s := stock.New()
	var want []string
	for i := 0; i < 50; i++ {
		receive(t, s, fmt.Sprint("L", i), fmt.Sprintf("P%02d", i*17%50), 1+i%3)
		want = append(want, fmt.Sprintf("P%02d", i))
	}
	expect(t, s, 4, want...)
}
