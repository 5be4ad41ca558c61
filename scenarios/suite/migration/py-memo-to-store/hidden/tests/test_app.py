import unittest
from decimal import Decimal

from stockroom.app import App, Settings
from stockroom.errors import StockroomError


class AppTest(unittest.TestCase):
    def setUp(self):
        self.now = 0
        self.fetched = []
        self.app = App(self.fetch, Settings(request_limit=2), lambda: self.now)

    def fetch(self, currency):
        self.fetched.append(currency)
        return {"USD": Decimal("1.10"), "JPY": Decimal("160")}.get(currency)

    def test_cart_total(self):
        self.app.carts.add("a", "GLU-005", 2)
        self.app.carts.add("a", "SAW-055")
        self.assertEqual(self.app.carts.total("a"), 2770)

    def test_cart_minds_the_stock(self):
        self.assertRaises(StockroomError, self.app.carts.add, "a", "DRL-200", 4)

    def test_cart_expires(self):
        self.app.carts.add("a", "GLU-005")
        self.now = 5000
        self.assertEqual(self.app.carts.lines("a"), {})

    def test_convert(self):
        self.assertEqual(self.app.rates.convert(1000, "USD"), 1100)
        self.assertEqual(self.app.rates.convert(1000, "JPY"), 1600)

    def test_rate_is_fetched_once(self):
        self.app.rates.rate("USD")
        self.app.rates.rate("USD")
        self.assertEqual(self.fetched, ["USD"])

    def test_throttle(self):
        self.assertEqual([self.app.throttle.allow("a") for _ in range(3)], [True, True, False])
        self.now = 500
        self.assertTrue(self.app.throttle.allow("a"))
