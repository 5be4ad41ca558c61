"""What the tests share. Dates are in 2023 unless they say otherwise; 2 January was a Monday."""

import unittest
from datetime import date
from decimal import Decimal

from tariff import Period, Refused, Settings, Tariff, Tier, Utility


def d(text):
    return date.fromisoformat(text if len(text) == 10 else "2023-" + text)


def span(start, end):
    return Period(d(start), d(end))


def version(code="T", effective="01-01", **fields):
    """A version of a tariff. Unless it is told otherwise, it charges 1.00 for a kWh and nothing else."""
    if "bands" not in fields:
        fields.setdefault("tiers", [Tier(1)])
    return Tariff(code, d(effective), **fields)


class Case(unittest.TestCase):
    def start(self, kind="domestic", settings=Settings(), tax=0, **fields):
        """Open the account A on 1 January, on a tariff T with the given fields."""
        self.u = Utility()
        self.u.set_tax_rate("reduced", d("01-01"), tax)
        self.u.set_tax_rate("standard", d("01-01"), tax)
        self.u.publish(version(**fields))
        self.u.open_account("A", d("01-01"), "T", kind, settings)
        return self.u

    def meter(self, readings=(), serial="M", **fields):
        """Install a meter on 1 January, and submit (date, value) readings."""
        self.u.install_meter("A", serial, d("01-01"), **fields)
        for day, value in readings:
            self.u.submit_reading(serial, d(day), value)

    def owing(self, kind="domestic", **settings):
        """An account that costs 10.00 a day, with an invoice for 100.00.

        That is due on 25 January, and its grace ends on the 30th. Its interest is 0.10 a day.
        """
        self.start(kind, Settings(**{"interest_rate": "0.365", **settings}), standing=10)
        return self.u.bill("A", d("01-11"), d("01-11")).number

    def imported(self, start, end):
        return self.u.usage("A", span(start, end)).imported

    def quote(self, start, end, **options):
        return self.u.quote("A", span(start, end), **options)

    def same(self, figure, expected):
        self.assertIsInstance(figure, Decimal)
        self.assertEqual(figure, Decimal(expected))

    def lines(self, document, *expected):
        """Compare a document's lines with texts such as "standing 4.00" and "tier 1 3.50"."""
        self.assertEqual([(line.label or line.kind, line.amount) for line in document.lines], _pairs(expected))

    def entries(self, entries, *expected):
        self.assertEqual([(entry.kind, entry.amount) for entry in entries], _pairs(expected))

    def refused(self, call, *args, **options):
        with self.assertRaises(Refused):
            call(*args, **options)


def _pairs(texts):
    return [(name, Decimal(amount)) for name, amount in (text.rsplit(" ", 1) for text in texts)]
