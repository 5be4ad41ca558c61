import unittest
from decimal import Decimal

from stockroom.app import App, Settings
from stockroom.errors import StockroomError, UnknownCurrency
from stockroom.store import Store


class Case(unittest.TestCase):
    def start(self, **settings):
        self.now = 100
        self.fetched = []
        self.app = App(self.fetch, Settings(**settings), lambda: self.now)
        return self.app

    def fetch(self, currency):
        self.fetched.append(currency)
        return {"USD": Decimal("1.10")}.get(currency)


class WiringTest(Case):
    def test_the_cache_is_a_store(self):
        self.assertIs(type(self.start().cache), Store)

    def test_all_data_is_in_the_cache(self):
        app = self.start(request_limit=1)
        app.carts.add("a", "GLU-005")
        app.rates.rate("USD")
        app.throttle.allow("a")
        app.cache.clear()
        self.assertEqual(app.carts.lines("a"), {})
        app.rates.rate("USD")
        self.assertEqual(self.fetched, ["USD", "USD"])
        self.assertTrue(app.throttle.allow("a"))


class CartsTest(Case):
    def test_lifetime_counts_from_the_last_change(self):
        carts = self.start(cart_ttl=50).carts
        carts.add("a", "GLU-005")
        self.now += 49
        carts.add("a", "GLU-005")
        self.now += 49
        self.assertEqual(carts.lines("a"), {"GLU-005": 2})
        self.now += 1
        self.assertEqual(carts.lines("a"), {})

    def test_zero_is_no_time_limit(self):
        carts = self.start(cart_ttl=0).carts
        carts.add("a", "GLU-005")
        self.now += 10**7
        self.assertEqual(carts.lines("a"), {"GLU-005": 1})

    def test_a_refused_addition_changes_nothing(self):
        carts = self.start().carts
        carts.add("a", "DRL-200", 2)
        self.assertRaises(StockroomError, carts.add, "a", "DRL-200", 2)
        self.assertEqual(carts.lines("a"), {"DRL-200": 2})

    def test_lines_handed_out_are_the_callers_own(self):
        carts = self.start().carts
        carts.add("a", "GLU-005")
        carts.lines("a").clear()
        carts.lines("b")["SAW-055"] = 1
        self.assertEqual((carts.lines("a"), carts.lines("b")), ({"GLU-005": 1}, {}))

    def test_lines_handed_in_stay_the_callers_own(self):
        carts = self.start().carts
        lines = {"GLU-005": 1}
        carts.replace("a", lines)
        lines["GLU-005"] = 7
        self.assertEqual(carts.lines("a"), {"GLU-005": 1})

    def test_discard_says_whether_there_was_a_cart(self):
        carts = self.start(cart_ttl=50).carts
        carts.add("full", "GLU-005")
        carts.add("old", "GLU-005")
        carts.replace("empty", {})
        self.assertEqual([carts.discard(name) for name in ["full", "full", "empty"]], [True, False, True])
        self.now += 50
        self.assertIs(carts.discard("old"), False)


class RatesTest(Case):
    def test_lifetime_counts_from_the_fetch(self):
        rates = self.start(rate_ttl=20).rates
        for step, fetches in [(0, 1), (19, 1), (1, 2)]:
            self.now += step
            self.assertEqual(rates.rate("USD"), Decimal("1.10"))
            self.assertEqual(len(self.fetched), fetches)

    def test_zero_is_no_time_limit(self):
        rates = self.start(rate_ttl=0).rates
        rates.rate("USD")
        self.now += 10**7
        rates.rate("USD")
        self.assertEqual(self.fetched, ["USD"])

    def test_the_lack_of_a_rate_is_remembered(self):
        rates = self.start().rates
        for _ in range(2):
            self.assertRaises(UnknownCurrency, rates.rate, "GBP")
        self.assertEqual(self.fetched, ["GBP"])

    def test_forget(self):
        rates = self.start().rates
        rates.forget("USD")
        rates.rate("USD")
        rates.forget("USD")
        rates.rate("USD")
        self.assertEqual(self.fetched, ["USD", "USD"])


class ThrottleTest(Case):
    def test_the_window_counts_from_the_first_request(self):
        throttle = self.start(request_limit=2, request_window=60).throttle
        answers = []
        for second in [100, 130, 159, 160, 161, 219, 220]:
            self.now = second
            answers.append(throttle.allow("a"))
        self.assertEqual(answers, [True, True, False, True, True, False, True])

    def test_zero_is_no_time_limit(self):
        throttle = self.start(request_limit=1, request_window=0).throttle
        self.assertTrue(throttle.allow("a"))
        self.now += 10**7
        self.assertFalse(throttle.allow("a"))

    def test_remaining(self):
        throttle = self.start(request_limit=2, request_window=60).throttle
        seen = []
        for _ in range(4):
            seen.append(throttle.remaining("a"))
            throttle.allow("a")
        self.assertEqual(seen, [2, 1, 0, 0])
        self.assertEqual(throttle.remaining("b"), 2)
        self.now += 60
        self.assertEqual(throttle.remaining("a"), 2)
