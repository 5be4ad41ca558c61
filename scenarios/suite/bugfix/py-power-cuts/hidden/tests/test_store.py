import unittest

from thermostat import settings
from thermostat.chip import MemoryChip
from thermostat.store import Store


class StoreTest(unittest.TestCase):
    def test_a_new_chip_has_no_value(self):
        chip = MemoryChip()
        self.assertIsNone(Store(chip).load())
        self.assertIsNone(Store(chip).load())

    def test_keeps_the_latest_value(self):
        chip = MemoryChip()
        store = Store(chip)
        for number in range(200):
            store.save(b"%d" % number)
            self.assertEqual(store.load(), b"%d" % number)
        self.assertEqual(Store(chip).load(), b"199")

    def test_keeps_any_bytes(self):
        chip = MemoryChip()
        for value in (b"", b"\xff" * 100, b"\0", bytes(range(100))):
            Store(chip).save(value)
            self.assertEqual(Store(chip).load(), value)

    def test_refuses_a_long_value(self):
        with self.assertRaises(ValueError):
            Store(MemoryChip()).save(bytes(101))

    def test_keeps_settings(self):
        chip = MemoryChip()
        chosen = settings.Settings(True, 80, ((360, 205), (1320, 160)))
        settings.save(Store(chip), chosen)
        self.assertEqual(settings.load(Store(chip)), chosen)
