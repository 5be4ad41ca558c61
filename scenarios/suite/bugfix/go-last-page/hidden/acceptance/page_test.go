package acceptance

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"example.com/depot/catalog"
)

func catalogOf(count int) (*catalog.Catalog, []catalog.Product) {
	var products []catalog.Product
	for i := 0; i < count; i++ {
		products = append(products, catalog.Product{SKU: fmt.Sprintf("P%03d", i)})
	}
	return catalog.New(products...), products
}

func TestPagesHoldEveryProductOnce(t *testing.T) {
	for _, c := range []struct{ count, size, total int }{
		{25, 10, 3}, {20, 10, 2}, {21, 10, 3}, {19, 10, 2}, {10, 10, 1}, {3, 10, 1}, {4, 1, 4}, {7, 3, 3}, {0, 10, 1},
	} {
		t.Run(fmt.Sprintf("%d by %d", c.count, c.size), func(t *testing.T) {
			shop, products := catalogOf(c.count)
			for number := 1; number <= c.total; number++ {
				want := products[(number-1)*c.size : min(number*c.size, c.count)]
				page, err := shop.Page(number, c.size)
				if err != nil || page.Number != number || page.Total != c.total || !slices.Equal(page.Products, want) {
					t.Fatalf("page %d of %d = %v, %v", number, c.total, page, err)
				}
			}
			if _, err := shop.Page(c.total+1, c.size); !errors.Is(err, catalog.ErrNoSuchPage) {
				t.Errorf("the page after the last gives %v", err)
			}
		})
	}
}

func TestBadRequests(t *testing.T) {
	shop, _ := catalogOf(5)
	for _, c := range [][2]int{{0, 2}, {-1, 2}, {1, 0}, {1, -3}} {
		if _, err := shop.Page(c[0], c[1]); !errors.Is(err, catalog.ErrNoSuchPage) {
			t.Errorf("Page(%d, %d) gives %v", c[0], c[1], err)
		}
	}
}
