import subprocess
import sys
import unittest
from decimal import Decimal

from stockroom import helpers, money
from stockroom.app import App
from stockroom.errors import BadAmount, UnknownCurrency

MOVED = ["parse_money", "format_money", "scale_money", "split_money"]
KEPT = ["squeeze", "slugify", "truncate", "pluralize"]


def output_of(*args):
    done = subprocess.run([sys.executable, *args], capture_output=True, text=True)
    if done.returncode:
        raise AssertionError(done.stderr)
    return done.stdout.splitlines()


class PlaceTest(unittest.TestCase):
    def test_money_defines_what_moved(self):
        for name in MOVED:
            self.assertEqual(getattr(money, name).__module__, "stockroom.money")
        self.assertEqual(money.CURRENCIES, {"EUR": 2, "GBP": 2, "JPY": 0, "KWD": 3, "USD": 2})

    def test_helpers_has_none_of_it(self):
        left = [name for name in [*MOVED, "CURRENCIES", "_decimals", "_AMOUNT"] if hasattr(helpers, name)]
        self.assertEqual(left, [])

    def test_text_helpers_stay_and_are_not_copied(self):
        for name in KEPT:
            kept = getattr(helpers, name)
            self.assertEqual(kept.__module__, "stockroom.helpers")
            self.assertIs(getattr(money, name, kept), kept)

    def test_either_module_can_be_imported_first(self):
        output_of("-c", "import stockroom.money")
        output_of("-c", "import stockroom.helpers")


class BehaviourTest(unittest.TestCase):
    def test_money(self):
        self.assertEqual(money.parse_money(" 1,250.5 "), 125050)
        self.assertEqual(money.parse_money("-1.005", "KWD"), -1005)
        self.assertRaises(BadAmount, money.parse_money, "1.005")
        self.assertRaises(UnknownCurrency, money.format_money, 1, "ABC")
        self.assertEqual(money.format_money(125050, "JPY"), "125,050 JPY")
        self.assertEqual([money.scale_money(5, 0.5), money.scale_money(-5, 0.5)], [3, -3])
        self.assertEqual(money.split_money(101, 3), [34, 34, 33])
        self.assertRaises(BadAmount, money.split_money, 1, 0)

    def test_text(self):
        self.assertEqual(helpers.squeeze(" a \n b "), "a b")
        self.assertEqual(helpers.truncate("Cordless drill", 8), "Cordl...")

    def test_rates(self):
        rates = App(lambda currency: Decimal("160")).rates
        self.assertEqual(rates.convert(1000, "JPY"), 1600)
        self.assertRaises(UnknownCurrency, rates.convert, 1000, "ABC")

    def test_list(self):
        self.assertEqual(output_of("-m", "stockroom", "list")[0].split(), "BLT-010 Hex bolt M6 0.35 EUR".split())

    def test_instalments(self):
        self.assertEqual(output_of("-m", "stockroom", "instalments", "1.01", "2"), ["0.51 EUR", "0.50 EUR"])

    def test_export(self):
        self.assertEqual(output_of("-m", "stockroom", "export")[1], "BLT-010,hex-bolt-m6,0.35 EUR,900")

    def test_reprice(self):
        lines = output_of("-m", "scripts.reprice", "10")
        self.assertEqual((lines[0], lines[-1]), ("BLT-010 0.39 EUR", "10 prices"))
