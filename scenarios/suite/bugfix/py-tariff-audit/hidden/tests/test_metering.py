from tariff import NotFound

from .support import Case, d, span


class Readings(Case):
    def setUp(self):
        self.start()

    def test_an_actual_reading_beats_the_customers(self):
        self.meter([("01-11", 100)])
        self.u.submit_reading("M", d("01-11"), 90, "customer")
        self.same(self.imported("01-01", "01-11"), 100)

    def test_a_withdrawn_reading_no_longer_counts(self):
        self.meter([("01-11", 150), ("01-21", 200)])
        self.u.withdraw_reading("M", d("01-11"))
        self.same(self.imported("01-01", "01-11"), 100)
        with self.assertRaises(NotFound):
            self.u.withdraw_reading("M", d("01-11"))

    def test_a_reading_that_goes_backwards_is_refused(self):
        self.meter([("01-11", 100)])
        self.refused(self.u.submit_reading, "M", d("01-21"), 90)
        self.refused(self.u.submit_reading, "M", d("01-06"), 110)

    def test_a_file_of_readings(self):
        self.meter()
        text = "serial,date,value,source\nM,2023-01-11,100,actual\n\nM, 2023-01-21, 250, customer\n"
        self.assertEqual(self.u.import_readings(text), 2)
        self.assertEqual([reading.value for reading in self.u.readings("M")], [0, 100, 250])

    def test_a_malformed_file_records_nothing(self):
        self.meter()
        self.refused(self.u.import_readings, "serial,date,value,source\nM,2023-01-11,100,actual\nM,soon,2,actual\n")
        self.assertEqual(len(self.u.readings("M")), 1)


class Usage(Case):
    def setUp(self):
        self.start()

    def test_the_register_goes_round(self):
        self.meter([("01-31", 200)], value=9900, digits=4, multiplier=2)
        used = self.u.usage("A", span("01-21", "02-05"))
        self.same(used.imported, 300)
        self.assertTrue(used.estimated)

    def test_vacant_days_use_nothing(self):
        self.meter([("01-21", 100)])
        self.u.add_vacancy("A", span("01-01", "01-11"))
        self.same(self.imported("01-01", "01-16"), 50)

    def test_a_new_meter_runs_at_the_default_rate(self):
        self.meter()
        self.same(self.imported("01-01", "01-11"), 80)

    def test_a_new_reading_changes_the_estimate(self):
        self.meter([("01-21", 100)])
        self.same(self.imported("03-01", "03-02"), 5)
        self.u.submit_reading("M", d("01-31"), 300)
        self.same(self.imported("03-01", "03-02"), 10)

    def test_a_meter_exchange(self):
        self.meter()
        self.u.remove_meter("M", d("01-11"), 70)
        self.u.install_meter("A", "N", d("01-11"), 500)
        self.u.submit_reading("N", d("01-21"), 530)
        used = self.u.usage("A", span("01-01", "01-21"))
        self.same(used.imported, 100)
        self.assertFalse(used.estimated)
