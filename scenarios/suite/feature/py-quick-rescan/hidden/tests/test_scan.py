import unittest

from keepsake.scan import compare, digest, scan
from keepsake.volume import MemoryVolume


class ScanTest(unittest.TestCase):
    def setUp(self):
        self.volume = MemoryVolume()
        self.volume.mkdir("notes")
        self.volume.mkdir("notes/empty")
        self.volume.write("notes/monday", b"rain")
        self.volume.write("list", b"eggs")

    def test_finds_every_file(self):
        self.assertEqual(scan(self.volume), {"list": digest(b"eggs"), "notes/monday": digest(b"rain")})

    def test_compares(self):
        before = scan(self.volume)
        self.volume.write("list", b"milk")
        self.volume.rename("notes", "diary")
        self.assertEqual(
            compare(before, scan(self.volume)),
            {"diary/monday": "added", "list": "changed", "notes/monday": "removed"},
        )
