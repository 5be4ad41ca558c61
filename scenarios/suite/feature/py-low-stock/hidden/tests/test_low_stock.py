import unittest

from stockroom.catalog import Catalog, Product


class LowStockTest(unittest.TestCase):
    def setUp(self):
        rows = [("D", "Awl", 2), ("A", "Vice", 5), ("E", "File", 0), ("B", "Rasp", 2), ("C", "Plane", 6)]
        self.products = {sku: Product(sku, name, 100, stock) for sku, name, stock in rows}
        self.catalog = Catalog(self.products.values())

    def test_returns_a_list_of_products(self):
        self.assertEqual(self.catalog.low_stock(1), [self.products["E"]])

    def test_the_limit_is_included(self):
        self.assertIn(self.products["A"], self.catalog.low_stock(5))
        self.assertNotIn(self.products["C"], self.catalog.low_stock(5))
        self.assertEqual(self.catalog.low_stock(0), [self.products["E"]])

    def test_order(self):
        self.assertEqual([product.sku for product in self.catalog.low_stock(9)], ["E", "B", "D", "A", "C"])

    def test_nothing_is_low(self):
        self.assertEqual(Catalog([self.products["C"]]).low_stock(5), [])
