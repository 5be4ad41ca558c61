from tariff import Discount, Settings, Tier, Window

from .support import Case, d, span, version


class Pricing(Case):
    def test_every_kind_of_line(self):
        self.start(
            settings=Settings(levy_rate="0.01"), tax="0.05", standing="0.5", meter_rent="0.1", minimum=120,
            export_price="0.2",
        )
        self.meter([("01-31", 100)])
        self.meter([("01-31", 50)], serial="X", direction="export")
        self.u.grant_discount("A", Discount("welcome", span("01-01", "02-01"), percent=10))
        quote = self.quote("01-01", "01-31")
        self.lines(quote, "standing 15", "rent 6", "tier 1 100", "welcome -10", "minimum 15", "levy 1", "export -10")
        self.same(quote.tax, "6.35")
        self.same(quote.total, "123.35")

    def test_tiers_are_sized_for_the_period(self):
        self.start(tiers=[Tier(1, 100), Tier(2, 300), Tier(3)])
        self.meter([("01-16", 200)])
        self.lines(self.quote("01-01", "01-16"), "tier 1 50", "tier 2 200", "tier 3 150")

    def test_a_price_change_cuts_the_period(self):
        self.start(standing=1)
        self.u.publish(version(effective="01-11", standing=2))
        self.lines(self.quote("01-01", "01-16"), "standing 10", "standing 10")

    def test_a_tax_change_cuts_the_period(self):
        self.start(standing=1, tax="0.1")
        self.u.set_tax_rate("reduced", d("01-11"), "0.2")
        self.assertEqual([tax.amount for tax in self.quote("01-01", "01-21").taxes], [1, 2])

    def test_bands_follow_the_clock_without_hourly_data(self):
        self.start(bands={"day": 2, "night": 1}, windows=[Window("night", 23, 7)], default_band="day")
        self.meter([("01-11", 240)])
        self.lines(self.quote("01-01", "01-11"), "day 320", "night 80")

    def test_bands_follow_the_hourly_data(self):
        self.start(bands={"day": 2, "night": 1}, windows=[Window("night", 23, 7)], default_band="day")
        self.meter([("01-11", 240)])
        self.u.record_hours("M", d("01-03"), [3] + [0] * 11 + [1] + [0] * 11)
        self.lines(self.quote("01-01", "01-11"), "day 120", "night 180")

    def test_an_empty_home_pays_no_standing_charge(self):
        self.start(standing=1)
        self.u.add_vacancy("A", span("01-05", "01-09"))
        self.lines(self.quote("01-01", "01-11"), "standing 6")

    def test_a_quote_on_another_tariff(self):
        self.start(standing=1)
        self.u.publish(version("U", standing=3))
        self.lines(self.quote("01-01", "01-11", tariff="U"), "standing 30")
