import unittest

from stockroom.errors import StockroomError
from stockroom.paging import paginate


class PagingTest(unittest.TestCase):
    def test_first_page(self):
        page = paginate(list("abcdef"), 1, 2)
        self.assertEqual(page.items, ["a", "b"])
        self.assertTrue(page.has_next)

    def test_middle_page(self):
        self.assertEqual(paginate(list("abcdef"), 2, 2).items, ["c", "d"])

    def test_empty_list(self):
        page = paginate([], 1, 5)
        self.assertEqual((page.items, page.count), ([], 1))

    def test_bad_numbers(self):
        for number, size in [(0, 2), (9, 2), (1, 0)]:
            self.assertRaises(StockroomError, paginate, list("abcdef"), number, size)
