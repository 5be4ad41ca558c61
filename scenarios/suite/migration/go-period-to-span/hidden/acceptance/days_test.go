package acceptance

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/depot/billing"
	"example.com/depot/dock"
)

func TestInvoice(t *testing.T) {
	type stays = []billing.Stay
	tariff := billing.Tariff{VisitCents: 900, DayCents: 100, WeekCents: 500}
	for _, c := range []struct {
		name        string
		stays       stays
		first, last int
		want        string
	}{
		{"no stays", nil, 1, 30, ""},
		{"one day", stays{{4, 4}}, 1, 30, "handling, day 4: 900; rent, day 4: 100"},
		{"overlapping", stays{{10, 15}, {7, 12}}, 1, 30,
			"handling, days 7-15: 900; rent, days 7-13: 500; rent, days 14-15: 200"},
		{"sharing a day", stays{{1, 3}, {3, 4}}, 1, 30, "handling, days 1-4: 900; rent, days 1-4: 400"},
		{"nested", stays{{1, 6}, {2, 3}, {5, 5}}, 1, 30, "handling, days 1-6: 900; rent, days 1-6: 500"},
		{"bridged", stays{{1, 2}, {3, 4}, {2, 3}}, 1, 30, "handling, days 1-4: 900; rent, days 1-4: 400"},
		{"back to back", stays{{4, 5}, {1, 3}}, 1, 30,
			"handling, days 1-3: 900; rent, days 1-3: 300; handling, days 4-5: 900; rent, days 4-5: 200"},
		{"weeks run from arrival", stays{{3, 17}}, 1, 30,
			"handling, days 3-17: 900; rent, days 3-9: 500; rent, days 10-16: 500; rent, day 17: 100"},
		{"weeks run from the first day billed", stays{{3, 45}}, 31, 40, "rent, days 31-37: 500; rent, days 38-40: 300"},
		{"still here", stays{{28, 0}, {29, 33}}, 1, 30, "handling, from day 28: 900; rent, days 28-30: 300"},
		{"joined to one still here", stays{{1, 2}, {2, 0}}, 1, 3, "handling, from day 1: 900; rent, days 1-3: 300"},
		{"dates reversed", stays{{5, 2}}, 1, 30, "handling, days 2-5: 900; rent, days 2-5: 400"},
		{"dates reversed by a day", stays{{3, 2}}, 1, 30, "handling, days 2-3: 900; rent, days 2-3: 200"},
		{"at the edges", stays{{8, 10}, {20, 22}}, 10, 20,
			"rent, day 10: 100; handling, days 20-22: 900; rent, day 20: 100"},
		{"just outside", stays{{8, 9}, {21, 0}}, 10, 20, ""},
		{"one day billed", stays{{5, 9}}, 5, 5, "handling, days 5-9: 900; rent, day 5: 100"},
		{"billing dates reversed", stays{{1, 9}}, 6, 2, ""},
		{"billing without end", stays{{1, 9}}, 6, 0, ""},
	} {
		before := slices.Clone(c.stays)
		var lines []string
		for _, charge := range billing.Invoice(c.stays, tariff, c.first, c.last) {
			lines = append(lines, fmt.Sprintf("%s: %d", charge.Text, charge.Cents))
		}
		if got := strings.Join(lines, "; "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
		if !slices.Equal(c.stays, before) {
			t.Errorf("%s: the caller's stays became %v", c.name, c.stays)
		}
	}
}

// book expects a booking to be refused for the given reason, or accepted if there is none.
func book(t *testing.T, d *dock.Diary, carrier string, first, last int, reason string) {
	t.Helper()
	err := d.Book(carrier, first, last)
	if reason == "" && err == nil {
		return
	}
	if !errors.Is(err, dock.ErrUnavailable) || err.Error() != "dock unavailable: "+reason {
		t.Errorf("Book(%d, %d) = %v, want %q", first, last, err, reason)
	}
}

func nextOpen(t *testing.T, d *dock.Diary, day, want int) {
	t.Helper()
	if got := d.NextOpen(day); got != want {
		t.Errorf("NextOpen(%d) = %d, want %d", day, got, want)
	}
}

func TestBookings(t *testing.T) {
	var d dock.Diary
	book(t, &d, "north", 3, 6, "")
	book(t, &d, "south", 6, 9, "north, day 6")
	book(t, &d, "south", 1, 0, "north, days 3-6")
	book(t, &d, "south", 7, 7, "")
	book(t, &d, "east", 12, 10, "")
	book(t, &d, "west", 20, 0, "")
	book(t, &d, "south", 30, 0, "west, from day 30")
	book(t, &d, "south", 21, 18, "west, days 20-21")
	for _, c := range []struct {
		day     int
		carrier string
		last    int
	}{
		{2, "", 0}, {3, "north", 6}, {6, "north", 6}, {7, "south", 7}, {8, "", 0},
		{10, "east", 12}, {12, "east", 12}, {19, "", 0}, {20, "west", 0}, {90000, "west", 0},
	} {
		if carrier, last, ok := d.Holder(c.day); carrier != c.carrier || last != c.last || ok != (c.carrier != "") {
			t.Errorf("Holder(%d) = %q, %d, %v", c.day, carrier, last, ok)
		}
	}
}

func TestNextOpen(t *testing.T) {
	var d dock.Diary
	d.Reopen()
	nextOpen(t, &d, 5, 5)
	d.Close(13, 14)
	d.Close(12, 10)
	d.Close(16, 16)
	d.Close(30, 0)
	d.Close(25, 29)
	for _, c := range [][2]int{{9, 9}, {10, 15}, {14, 15}, {15, 15}, {16, 17}, {24, 24}, {25, 0}, {99, 0}} {
		nextOpen(t, &d, c[0], c[1])
	}
}

func TestClosuresStayAsEntered(t *testing.T) {
	var d dock.Diary
	d.Close(20, 22)
	d.Close(5, 8)
	d.Close(7, 12)
	nextOpen(t, &d, 5, 13)
	book(t, &d, "north", 1, 30, "closed, days 20-22")
	book(t, &d, "north", 1, 15, "closed, days 5-8")
	d.Reopen()
	nextOpen(t, &d, 5, 9)
	nextOpen(t, &d, 20, 23)
	book(t, &d, "north", 9, 19, "")
	d.Close(40, 0)
	book(t, &d, "south", 35, 0, "closed, from day 40")
}
