package acceptance

import (
	"reflect"
	"slices"
	"testing"

	"example.com/depot/batch"
	"example.com/depot/picking"
	"example.com/depot/shipping"
	"example.com/depot/stock"
)

func stop(aisle byte, rack int, sku string, grams int) picking.Stop {
	return picking.Stop{Bin: stock.Bin{Aisle: aisle, Rack: rack, Shelf: 1}, SKU: sku, Qty: 1, Grams: grams}
}

func TestSeveralTrips(t *testing.T) {
	stops := []picking.Stop{
		stop('B', 2, "OIL", 1500), stop('A', 7, "TEA", 400), stop('C', 1, "JAM", 300),
		stop('A', 9, "RYE", 600), stop('B', 8, "FIG", 200), stop('C', 5, "NUT", 300),
	}
	before := slices.Clone(stops)
	var sheets [][]string
	for _, trip := range picking.Trips(stops, 1000) {
		sheets = append(sheets, picking.Sheet(trip))
	}
	want := [][]string{
		{"A-07-1 1 x TEA", "A-09-1 1 x RYE", "unload at the bench"},
		{"B-08-1 1 x FIG", "unload at the bench"},
		{"B-02-1 1 x OIL", "unload at the bench"},
		{"C-01-1 1 x JAM", "C-05-1 1 x NUT", "unload at the bench"},
	}
	if !reflect.DeepEqual(sheets, want) {
		t.Errorf("sheets = %q", sheets)
	}
	if !slices.Equal(stops, before) {
		t.Errorf("the caller's stops became %v", stops)
	}
}

func pieces() []shipping.Piece {
	return []shipping.Piece{{"TEA", 500}, {"JAM", 490}, {"RYE", 500}, {"OIL", 500}, {"KEG", 4000}, {"FIG", 100}}
}

func contents(parcels []shipping.Parcel) [][]string {
	var all [][]string
	for _, parcel := range parcels {
		var skus []string
		for _, piece := range parcel.Pieces {
			skus = append(skus, piece.SKU)
		}
		all = append(all, skus)
	}
	return all
}

func TestSeveralParcels(t *testing.T) {
	want := [][]string{{"TEA", "JAM", "SLIP"}, {"RYE", "SLIP"}, {"OIL", "SLIP"}, {"KEG", "SLIP"}, {"FIG", "SLIP"}}
	if got := contents(shipping.Pack(pieces(), 1000)); !reflect.DeepEqual(got, want) {
		t.Errorf("parcels = %v", got)
	}
}

func TestPartShipmentLeavesTheListAlone(t *testing.T) {
	for n := range pieces() {
		list := pieces()
		shipping.Pack(list[:n], 1000)
		if !slices.Equal(list, pieces()) {
			t.Errorf("after packing %d pieces the list is %v", n, list)
		}
	}
}

func TestNothingToCarry(t *testing.T) {
	if trips, parcels := picking.Trips(nil, 1000), shipping.Pack(nil, 1000); len(trips) != 0 || len(parcels) != 0 {
		t.Errorf("trips = %v, parcels = %v", trips, parcels)
	}
}

func TestByWeightDividesAsBefore(t *testing.T) {
	runs := batch.ByWeight([]int{9, 2, 3, 1}, 5, func(n int) int { return n })
	if !reflect.DeepEqual(runs, [][]int{{9}, {2, 3}, {1}}) {
		t.Errorf("runs = %v", runs)
	}
}
