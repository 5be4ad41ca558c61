import contextlib
import io
import unittest

from stockroom.cli import main
from stockroom.errors import StockroomError
from stockroom.paging import paginate


class LastPageTest(unittest.TestCase):
    def test_partly_filled_page(self):
        page = paginate(list(range(10)), 3, 4)
        self.assertEqual((page.items, page.count, page.has_next), ([8, 9], 3, False))
        self.assertTrue(paginate(list(range(10)), 2, 4).has_next)

    def test_counts(self):
        for total, size, count in [(0, 4, 1), (1, 4, 1), (4, 4, 1), (5, 4, 2), (8, 4, 2), (9, 4, 3), (3, 1, 3)]:
            with self.subTest(total=total, size=size):
                items = list(range(total))
                self.assertEqual(paginate(items, 1, size).count, count)
                self.assertRaises(StockroomError, paginate, items, count + 1, size)

    def test_the_reported_command(self):
        out = io.StringIO()
        with contextlib.redirect_stdout(out):
            self.assertEqual(main(["list", "--page", "3"]), 0)
        for text in ["TAP-005", "WRN-013", "page 3 of 3"]:
            self.assertIn(text, out.getvalue())
