import unittest

from stockroom.catalog import load_catalog
from stockroom.errors import UnknownProduct
from stockroom.export import to_csv


class CatalogTest(unittest.TestCase):
    def test_get(self):
        self.assertEqual(load_catalog().get("LTH-900").price, 124900)
        self.assertRaises(UnknownProduct, load_catalog().get, "NOPE")

    def test_all_is_in_order_of_sku(self):
        skus = [product.sku for product in load_catalog().all()]
        self.assertEqual(len(skus), 10)
        self.assertEqual(skus, sorted(skus))

    def test_search(self):
        self.assertEqual([product.sku for product in load_catalog().search("BOLT hex")], ["BLT-010", "BLT-020"])

    def test_export_of_chosen_columns(self):
        columns = [{"title": "SKU", "field": "sku"}]
        self.assertEqual(to_csv(load_catalog().search("saw"), columns), "SKU\nSAW-055\n")
