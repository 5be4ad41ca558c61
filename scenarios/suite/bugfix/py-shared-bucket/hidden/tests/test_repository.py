import hashlib
import unittest

from keepsake.bucket import MemoryBucket
from keepsake.repository import Repository, UnknownSnapshot


class RepositoryTest(unittest.TestCase):
    def setUp(self):
        self.bucket = MemoryBucket()
        self.repository = Repository(self.bucket)

    def size(self):
        return sum(len(self.bucket.get(key)) for key in self.bucket.list(""))

    def test_restores_on_another_machine(self):
        files = {"a": b"one", "b/c": b"one", "d": b""}
        self.repository.backup("home/monday", files)
        self.repository.backup("empty", {})
        other = Repository(self.bucket)
        self.assertEqual(other.names(), ["empty", "home/monday"])
        self.assertEqual(other.restore("home/monday"), files)
        self.assertEqual(other.restore("empty"), {})

    def test_a_backup_replaces_its_namesake(self):
        self.repository.backup("home", {"a": b"one"})
        self.repository.backup("home", {"b": b"two"})
        self.assertEqual(self.repository.restore("home"), {"b": b"two"})

    def test_unknown_names(self):
        for call in (self.repository.restore, self.repository.forget):
            with self.assertRaises(UnknownSnapshot):
                call("home")

    def test_prune_frees_what_is_forgotten(self):
        shared, own = (hashlib.shake_128(seed).digest(50000) for seed in (b"shared", b"own"))
        self.repository.backup("old", {"a": shared, "b": own})
        self.repository.backup("new", {"a": shared})
        self.repository.forget("old")
        self.repository.prune()
        self.assertLess(self.size(), 60000)
        self.assertEqual(self.repository.restore("new"), {"a": shared})
