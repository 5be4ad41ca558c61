"""One or more tests for each place where the library departed from its specification."""

from decimal import Decimal

from tariff import Settings, Tier, Window

from .support import Case, d, span, version

BANDS = {"bands": {"day": 2, "night": 1}, "default_band": "day"}


def hours(**values):
    """A day's hourly values: hours(h3=5) has 5 at three o'clock and nothing otherwise."""
    return [values.get(f"h{hour}", 0) for hour in range(24)]


class Metering(Case):
    def test_G4_a_late_vacancy_changes_the_daily_rate(self):
        self.start()
        self.meter([("01-31", 300)])
        self.same(self.imported("02-01", "02-02"), 10)
        self.u.add_vacancy("A", span("01-01", "01-11"))
        self.same(self.imported("02-01", "02-02"), 15)

    def test_M5_M6_the_customers_reading_counts_again_once_the_actual_is_withdrawn(self):
        for order in (["customer", "actual"], ["actual", "customer"]):
            self.start()
            self.meter()
            for source in order:
                self.u.submit_reading("M", d("01-11"), 100 if source == "actual" else 90, source)
            self.u.withdraw_reading("M", d("01-11"), "actual")
            self.same(self.imported("01-01", "01-11"), 90)

    def test_M6_a_reading_that_does_not_count_can_be_withdrawn(self):
        self.start()
        self.meter([("01-11", 100)])
        self.u.submit_reading("M", d("01-11"), 90, "customer")
        self.u.withdraw_reading("M", d("01-11"), "customer")
        self.same(self.imported("01-01", "01-11"), 100)

    def test_G3_M9_a_file_with_a_refused_row_records_nothing(self):
        self.start()
        self.meter([("01-21", 100)])
        rows = ["serial,date,value,source", "M,2023-01-21,120,actual", "M,2023-01-31,300,actual"]
        self.refused(self.u.import_readings, "\n".join(rows + ["M,2023-02-10,250,actual"]))
        self.assertEqual([reading.value for reading in self.u.readings("M")], [0, 100])
        self.same(self.imported("03-01", "03-02"), 5)

    def test_M8_an_implausible_removal_reading_is_refused(self):
        self.start()
        self.meter([("01-11", 100)])
        self.refused(self.u.remove_meter, "M", d("01-21"), 90)
        self.u.remove_meter("M", d("01-21"), 190)
        self.same(self.imported("01-01", "02-01"), 190)

    def test_M7_M12_a_history_can_go_right_round_the_dial(self):
        self.start()
        self.meter([("01-11", 400), ("01-21", 800), ("01-31", 200)], digits=3)
        self.same(self.imported("02-01", "02-02"), 40)

    def test_A6_a_day_in_two_vacancies_is_one_vacant_day(self):
        self.start(standing=1)
        self.u.add_vacancy("A", span("03-10", "03-20"))
        self.u.add_vacancy("A", span("03-15", "03-25"))
        self.lines(self.quote("03-01", "04-01"), "standing 16")

    def test_M10_export_is_spread_over_vacant_days_too(self):
        self.start()
        self.meter([("01-21", 200)], direction="export")
        self.u.add_vacancy("A", span("01-01", "01-11"))
        self.same(self.u.usage("A", span("01-01", "01-11")).exported, 100)


class Pricing(Case):
    def test_M2_P8_hourly_values_are_in_the_meters_units(self):
        self.start(windows=[Window("night", 0, 6)], **BANDS)
        self.meter([("01-11", 10)])
        self.meter([("01-11", 10)], serial="N", multiplier=9)
        self.u.record_hours("M", d("01-03"), hours(h12=1))
        self.u.record_hours("N", d("01-03"), hours(h3=1))
        self.lines(self.quote("01-01", "01-11"), "day 20", "night 90")

    def test_P3_P7_each_version_has_its_own_windows(self):
        self.start(windows=[Window("night", 0, 6)], **BANDS)
        self.u.publish(version(effective="01-11", windows=[Window("night", 0, 12)], **BANDS))
        self.meter([("01-21", 480)])
        self.lines(self.quote("01-01", "01-21"), "day 360", "night 60", "day 240", "night 120")

    def test_G11_P7_a_replaced_version_takes_its_windows_with_it(self):
        self.start(windows=[Window("night", 0, 6)], **BANDS)
        self.meter([("01-11", 240)])
        self.lines(self.quote("01-01", "01-11"), "day 360", "night 60")
        self.u.publish(version(windows=[Window("night", 0, 12)], **BANDS))
        self.lines(self.quote("01-01", "01-11"), "day 240", "night 120")

    def test_P7_a_window_past_midnight_belongs_to_the_day_on_which_it_opened(self):
        self.start(windows=[Window("night", 22, 6, "working")], **BANDS)
        self.meter([("01-11", 240)])
        self.lines(self.quote("01-06", "01-07"), "day 32", "night 8")
        self.lines(self.quote("01-07", "01-08"), "day 36", "night 6")
        self.lines(self.quote("01-08", "01-09"), "day 48")
        self.lines(self.quote("01-09", "01-10"), "day 44", "night 2")
        self.lines(self.quote("01-10", "01-11"), "day 32", "night 8")

    def test_G4_a_tariff_copies_its_tiers(self):
        tiers = [Tier(1)]
        self.start(tiers=tiers)
        self.meter([("01-11", 10)])
        tiers[0] = Tier(5)
        self.lines(self.quote("01-01", "01-11"), "tier 1 10")

    def test_G4_a_tariff_copies_its_windows(self):
        windows = [Window("night", 0, 6)]
        self.start(windows=windows, **BANDS)
        self.meter([("01-11", 240)])
        windows.clear()
        self.lines(self.quote("01-01", "01-11"), "day 360", "night 60")

    def test_G3_P2_a_quote_on_another_tariff_does_not_switch_the_account(self):
        self.start(standing=1)
        self.u.publish(version("U", standing=3))
        self.lines(self.quote("01-06", "01-11", tariff="U"), "standing 15")
        self.lines(self.quote("01-01", "01-11"), "standing 10")

    def test_P3_a_switch_to_the_same_tariff_starts_no_segment(self):
        self.start(standing=1)
        self.u.publish(version("U", standing=3))
        self.u.switch_tariff("A", d("01-05"), "U")
        self.u.switch_tariff("A", d("01-05"), "T")
        self.lines(self.quote("01-01", "01-11"), "standing 10")

    def test_P3_a_tax_rate_that_is_set_again_starts_no_segment(self):
        self.start(standing=1, tax="0.05")
        self.u.set_tax_rate("reduced", d("01-05"), "0.05")
        self.lines(self.quote("01-01", "01-11"), "standing 10")

    def test_G11_a_repeated_rate_outlasts_a_change_recorded_later_for_an_earlier_date(self):
        self.start(standing=1, tax="0.05")
        self.u.set_tax_rate("reduced", d("01-08"), "0.05")
        self.u.set_tax_rate("reduced", d("01-03"), "0.2")
        self.lines(self.quote("01-01", "01-11"), "standing 2", "standing 5", "standing 3")

    def test_P6_it_is_the_limits_that_are_rounded(self):
        self.start(tiers=[Tier(1, 100), Tier(2, 200), Tier(3)])
        self.meter([("01-11", 100)])
        self.lines(self.quote("01-01", "01-11"), "tier 1 33", "tier 2 68", "tier 3 99")

    def test_A7_an_empty_home_pays_no_meter_rent(self):
        self.start(meter_rent=1)
        self.meter([("01-11", 0)])
        self.u.install_meter("A", "X", d("01-06"), direction="export")
        self.u.add_vacancy("A", span("01-04", "01-08"))
        self.lines(self.quote("01-01", "01-11"), "rent 9")

    def test_G13_one_levy_rate_serves_the_whole_period(self):
        self.start()
        self.u.publish(version(tiers=[Tier(0)], settings=Settings(levy_rate="0.1")))
        self.u.publish(version(effective="01-11", tiers=[Tier(0)], settings=Settings(levy_rate="0.2")))
        self.u.publish(version(effective="01-16", tiers=[Tier(0)], settings=Settings(levy_rate="0.3")))
        self.meter([("01-21", 200)])
        self.lines(self.quote("01-01", "01-21"), "levy 30", "levy 15", "levy 15")

    def test_P15_a_rate_that_comes_back_is_still_one_item(self):
        self.start(standing="0.01", tax="0.05")
        self.u.set_tax_rate("reduced", d("01-11"), "0.2")
        self.u.set_tax_rate("reduced", d("01-21"), "0.05")
        taxes = [(tax.rate, tax.base, tax.amount) for tax in self.quote("01-01", "01-31").taxes]
        expected = [("0.05", "0.20", "0.01"), ("0.2", "0.10", "0.02")]
        self.assertEqual(taxes, [tuple(map(Decimal, tax)) for tax in expected])


class Documents(Case):
    def test_G13_terms_come_from_the_last_day_of_the_period(self):
        self.start(standing=1)
        self.u.publish(version(effective="01-11", standing=1, settings=Settings(payment_days=7)))
        self.assertEqual(self.u.bill("A", d("01-11"), d("01-11")).due, d("01-25"))

    def test_D1_rebilling_an_old_invoice_leaves_the_billed_to_date(self):
        first = self.owing()
        self.u.bill("A", d("01-21"), d("01-21"))
        self.u.rebill(first, d("01-23"))
        self.assertEqual(self.u.bill("A", d("01-31"), d("01-31")).period, span("01-21", "01-31"))

    def test_A4_G3_a_final_invoice_is_not_replaced_by_an_estimate(self):
        self.start()
        self.meter([("01-11", 40)])
        self.u.close_account("A", d("01-11"))
        number = self.u.bill("A", d("01-11"), d("01-11")).number
        self.u.withdraw_reading("M", d("01-11"))
        self.refused(self.u.rebill, number, d("01-20"))
        self.same(self.u.balance("A"), 40)
        self.u.submit_reading("M", d("01-11"), 45)
        note, invoice = self.u.rebill(number, d("01-12"))
        self.assertEqual((note.number, invoice.number, invoice.total), ("CRN-000001", "INV-000002", 45))

    def test_A10_D4_the_extra_days_are_added_before_the_date_is_rolled(self):
        self.start(standing=1)
        self.u.protect("A", span("01-01", "02-01"))
        self.assertEqual(self.u.bill("A", d("01-07"), d("01-07")).due, d("01-31"))

    def test_D8_the_last_credit_note_takes_what_is_left_of_the_tax(self):
        self.start(standing="1.02", tax="0.05")
        number = self.u.bill("A", d("01-11"), d("01-11")).number
        self.same(self.u.credit(number, d("01-12"), "0.5").tax, "-0.26")
        self.same(self.u.credit(number, d("01-12"), "0.5").tax, "-0.25")
        self.same(self.u.balance("A"), 0)


class Collection(Case):
    def test_L6_spare_credit_meets_what_a_reversal_reopens(self):
        number = self.owing(return_fee=0)
        self.u.pay("A", "P1", d("01-12"), 100)
        self.u.pay("A", "P2", d("01-13"), 60)
        self.u.reverse_payment("A", "P1", d("01-16"))
        self.same(self.u.outstanding(number), 40)

    def test_A9_no_return_fee_on_a_protected_day(self):
        self.owing()
        self.u.protect("A", span("01-16", "01-17"))
        self.u.pay("A", "P1", d("01-12"), 100)
        self.entries(self.u.reverse_payment("A", "P1", d("01-16")), "reversal 100")

    def test_G3_a_refused_plan_leaves_the_ledgers_date(self):
        self.owing()
        self.refused(self.u.agree_plan, "A", d("02-01"), 24, d("03-01"))
        self.u.pay("A", "P1", d("01-20"), 10)
        self.same(self.u.balance("A"), 90)

    def test_C3_a_plan_does_not_come_back_when_the_customer_catches_up(self):
        self.owing()
        self.u.agree_plan("A", d("01-20"), 4, d("02-01"))
        self.u.pay("A", "P1", d("02-20"), 50)
        self.assertEqual(self.u.dunning_stage("A", d("03-08")), "warning")

    def test_G13_penalties_go_by_the_terms_of_the_invoice(self):
        self.owing()
        self.u.publish(version(effective="01-11", standing=10, settings=Settings(late_fee=20, grace_days=0)))
        self.entries(self.u.assess("A", d("01-27")))
        self.entries(self.u.assess("A", d("01-31")), "late_fee 10", "interest 0.50")

    def test_C4_C7_protected_days_earn_no_interest(self):
        self.owing()
        self.u.protect("A", span("01-28", "02-03"))
        self.entries(self.u.assess("A", d("02-05")), "late_fee 10", "interest 0.40")

    def test_M14_C10_estimated_invoices_do_not_make_a_small_debt_worth_disconnecting(self):
        self.start()
        self.meter([("01-11", 10)])
        self.u.bill("A", d("01-11"), d("01-11"))
        self.u.bill("A", d("01-21"), d("01-21"))
        self.assertEqual(self.u.dunning_stage("A", d("04-04")), "warning")

    def test_C12_the_budget_leaves_out_invoices_in_a_plan(self):
        self.owing()
        self.u.agree_plan("A", d("01-11"), 2, d("02-01"))
        self.same(self.u.budget("A", d("01-11")), 305)
