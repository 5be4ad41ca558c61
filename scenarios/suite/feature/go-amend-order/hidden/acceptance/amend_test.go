package acceptance

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/depot/catalog"
	"example.com/depot/order"
	"example.com/depot/stock"
)

type shop struct {
	*testing.T
	catalog *catalog.Catalog
	stock   *stock.Stock
	book    *order.Book
}

func newShop(t *testing.T) shop {
	s := shop{T: t, catalog: catalog.New(), stock: stock.New()}
	s.book = order.NewBook(s.catalog, s.stock)
	s.price("TEA", 100)
	s.price("JAM", 30)
	s.price("OIL", 7)
	s.receive("T5", "TEA", 50, 4)
	s.receive("T3", "TEA", 70, 6)
	s.receive("J1", "JAM", 50, 5)
	s.receive("O1", "OIL", 50, 5)
	return s
}

func (s shop) price(sku string, cents int) {
	s.catalog.Put(catalog.Product{SKU: sku, Cents: cents})
}

func (s shop) receive(id, sku string, expires, qty int) {
	bin := stock.Bin{Aisle: 'A', Rack: 1, Shelf: 1}
	if err := s.stock.Receive(stock.Lot{ID: id, SKU: sku, Bin: bin, Expires: expires, Qty: qty}); err != nil {
		s.Fatal(err)
	}
}

// items reads a list such as "TEA:2 JAM:1".
func items(text string) []order.Item {
	var list []order.Item
	for _, field := range strings.Fields(text) {
		sku, digits, _ := strings.Cut(field, ":")
		qty, _ := strconv.Atoi(digits)
		list = append(list, order.Item{SKU: sku, Qty: qty})
	}
	return list
}

func describe(o order.Order) string {
	var lines []string
	for _, line := range o.Lines {
		text := fmt.Sprintf("%s:%d for %d from", line.SKU, line.Qty, line.Cents)
		for _, hold := range line.Holds {
			text += fmt.Sprintf(" %s:%d", hold.Lot, hold.Qty)
		}
		lines = append(lines, text)
	}
	return strings.Join(lines, ", ")
}

func (s shop) get(id int) order.Order {
	s.Helper()
	o, err := s.book.Get(id)
	if err != nil {
		s.Fatal(err)
	}
	return o
}

func (s shop) place(text string) int {
	s.Helper()
	id, err := s.book.Place(items(text))
	if err != nil {
		s.Fatal(err)
	}
	return id
}

func (s shop) amend(id int, text, want string) {
	s.Helper()
	if err := s.book.Amend(id, items(text)); err != nil {
		s.Fatalf("Amend(%s): %v", text, err)
	}
	if got := describe(s.get(id)); got != want {
		s.Fatalf("Amend(%s) left %q, want %q", text, got, want)
	}
}

func (s shop) available() [3]int {
	return [3]int{s.stock.Available("TEA"), s.stock.Available("JAM"), s.stock.Available("OIL")}
}

func (s shop) expectAvailable(tea, jam, oil int) {
	s.Helper()
	if got, want := s.available(), [3]int{tea, jam, oil}; got != want {
		s.Fatalf("available: %v, want %v", got, want)
	}
}

// refuse returns the error of an amendment that must fail and change nothing.
func (s shop) refuse(id int, text string) error {
	s.Helper()
	state := func() string { return fmt.Sprint(describe(s.get(id)), s.get(id).Status, s.available()) }
	before := state()
	err := s.book.Amend(id, items(text))
	if after := state(); err == nil || after != before {
		s.Fatalf("Amend(%s) gave %v, and turned %q into %q", text, err, before, after)
	}
	return err
}

func TestLinesFollowTheItems(t *testing.T) {
	s := newShop(t)
	id := s.place("TEA:2 JAM:3")
	s.amend(id, "OIL:1 TEA:1 OIL:2 TEA:4", "OIL:3 for 21 from O1:3, TEA:5 for 500 from T5:4 T3:1")
	s.expectAvailable(5, 5, 2)
	if o := s.get(id); o.ID != id || o.Status != order.Open || o.Total() != 521 {
		t.Errorf("order = %v", o)
	}
}

func TestHoldsAreKeptWhenAnOlderLotArrives(t *testing.T) {
	s := newShop(t)
	id := s.place("TEA:5")
	s.receive("T9", "TEA", 10, 2)
	s.amend(id, "TEA:5 JAM:1", "TEA:5 for 500 from T5:4 T3:1, JAM:1 for 30 from J1:1")
	s.amend(id, "TEA:4", "TEA:4 for 400 from T5:4")
	s.expectAvailable(8, 5, 5)
}

func TestHoldsStayInRotationOrder(t *testing.T) {
	s := newShop(t)
	id := s.place("TEA:5")
	s.receive("T9", "TEA", 10, 2)
	s.receive("T4", "TEA", 50, 1)
	s.receive("T6", "TEA", 50, 1)
	s.amend(id, "TEA:11", "TEA:11 for 1100 from T9:2 T4:1 T5:4 T6:1 T3:3")
	s.amend(id, "TEA:4", "TEA:4 for 400 from T9:2 T4:1 T5:1")
	if got := describe(s.get(s.place("TEA:10"))); got != "TEA:10 for 1000 from T5:3 T6:1 T3:6" {
		t.Errorf("the next order got %q", got)
	}
}

func TestUnitsKeepTheirPrices(t *testing.T) {
	s := newShop(t)
	id := s.place("TEA:2")
	s.price("TEA", 150)
	s.receive("T9", "TEA", 10, 3)
	s.amend(id, "TEA:2", "TEA:2 for 200 from T5:2")
	s.amend(id, "TEA:5", "TEA:5 for 650 from T9:3 T5:2")
	s.price("TEA", 80)
	s.amend(id, "TEA:6", "TEA:6 for 730 from T9:3 T5:3")
	s.amend(id, "TEA:3", "TEA:3 for 350 from T9:3")
	s.amend(id, "TEA:4", "TEA:4 for 430 from T9:3 T5:1")
	s.amend(id, "TEA:1", "TEA:1 for 100 from T9:1")
	s.amend(id, "JAM:1", "JAM:1 for 30 from J1:1")
	s.amend(id, "TEA:2", "TEA:2 for 160 from T9:2")
	s.price("TEA", 500)
	s.amend(id, "TEA:1", "TEA:1 for 80 from T9:1")
}

func TestOrdersHaveTheirOwnPrices(t *testing.T) {
	s := newShop(t)
	first := s.place("JAM:2")
	s.price("JAM", 45)
	second := s.place("JAM:2")
	s.amend(first, "JAM:1", "JAM:1 for 30 from J1:1")
	s.amend(second, "JAM:1", "JAM:1 for 45 from J1:1")
}

func TestWithdrawnProduct(t *testing.T) {
	s := newShop(t)
	id := s.place("JAM:3")
	s.catalog.Withdraw("JAM")
	s.amend(id, "JAM:3 OIL:1", "JAM:3 for 90 from J1:3, OIL:1 for 7 from O1:1")
	s.amend(id, "JAM:2", "JAM:2 for 60 from J1:2")
	for _, text := range []string{"JAM:3", "JAM:2 JAM:1"} {
		if err := s.refuse(id, text); !errors.Is(err, catalog.ErrUnknownSKU) {
			t.Errorf("Amend(%s): %v", text, err)
		}
	}
	s.amend(id, "OIL:1", "OIL:1 for 7 from O1:1")
	s.expectAvailable(10, 5, 4)
}

func TestErrorsInOrder(t *testing.T) {
	s := newShop(t)
	id, cancelled, shipped := s.place("TEA:2 JAM:2"), s.place("OIL:1"), s.place("OIL:1")
	s.book.Cancel(cancelled)
	s.book.Ship(shipped)
	if err := s.book.Amend(99, nil); !errors.Is(err, order.ErrNotFound) {
		t.Errorf("Amend of no order: %v", err)
	}
	for _, c := range []struct {
		id   int
		text string
		want error
	}{
		{cancelled, "", order.ErrClosed},
		{shipped, "OIL:2", order.ErrClosed},
		{id, "", order.ErrEmpty},
		{id, "TEA:3 JAM:0", order.ErrBadQty},
		{id, "TEA:99 FIG:1 JAM:3 JAM:-1", order.ErrBadQty},
		{id, "TEA:1 FIG:1", catalog.ErrUnknownSKU},
		{id, "TEA:99 FIG:1", catalog.ErrUnknownSKU},
	} {
		if err := s.refuse(c.id, c.text); !errors.Is(err, c.want) {
			t.Errorf("Amend(%s): %v, want %v", c.text, err, c.want)
		}
	}
}

func TestShortage(t *testing.T) {
	s := newShop(t)
	id := s.place("TEA:5 JAM:2")
	s.place("JAM:1")
	s.receive("T9", "TEA", 10, 2)
	s.price("TEA", 150)
	for _, c := range []struct {
		text string
		want stock.ShortageError
	}{
		{"TEA:1 JAM:7", stock.ShortageError{SKU: "JAM", Missing: 3}},
		{"TEA:11 OIL:2 JAM:5", stock.ShortageError{SKU: "JAM", Missing: 1}},
		{"OIL:9 JAM:7", stock.ShortageError{SKU: "OIL", Missing: 4}},
	} {
		var short *stock.ShortageError
		if err := s.refuse(id, c.text); !errors.As(err, &short) || *short != c.want {
			t.Errorf("Amend(%s): %v, want %v", c.text, err, c.want)
		}
	}
	s.amend(id, "TEA:4 JAM:4", "TEA:4 for 400 from T5:4, JAM:4 for 120 from J1:4")
	s.amend(id, "TEA:12", "TEA:12 for 1600 from T9:2 T5:4 T3:6")
}

func TestCancelAndShipAfterwards(t *testing.T) {
	s := newShop(t)
	id := s.place("TEA:6 JAM:2")
	s.amend(id, "TEA:3 OIL:2", "TEA:3 for 300 from T5:3, OIL:2 for 14 from O1:2")
	if err := s.book.Cancel(id); err != nil {
		t.Fatal(err)
	}
	s.expectAvailable(10, 5, 5)

	id = s.place("TEA:1")
	s.amend(id, "TEA:6", "TEA:6 for 600 from T5:4 T3:2")
	if err := s.book.Ship(id); err != nil {
		t.Fatal(err)
	}
	s.expectAvailable(4, 5, 5)
	if lot, _ := s.stock.Lot("T3"); lot.Qty != 4 {
		t.Errorf("lot = %v", lot)
	}
}

func TestCallersKeepTheirCopies(t *testing.T) {
	s := newShop(t)
	id := s.place("TEA:6 JAM:1")
	earlier := s.get(id)
	list := items("TEA:1 TEA:2")
	if err := s.book.Amend(id, list); err != nil || !slices.Equal(list, items("TEA:1 TEA:2")) {
		t.Errorf("Amend gave %v, and left the items as %v", err, list)
	}
	if got := describe(earlier); got != "TEA:6 for 600 from T5:4 T3:2, JAM:1 for 30 from J1:1" {
		t.Errorf("the earlier copy became %q", got)
	}
}

func TestFailedPlaceStillHoldsNothing(t *testing.T) {
	s := newShop(t)
	if _, err := s.book.Place(items("TEA:1 JAM:6")); err == nil {
		t.Error("Place took more than there is")
	}
	s.expectAvailable(10, 5, 5)
}
