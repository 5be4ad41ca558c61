"""Rules that the library already kept, and must go on keeping."""

from decimal import Decimal

import tariff
from tariff import Discount, NotFound, Period, Settings, Tier, Utility, Window, render

from .support import Case, d, span, version


class General(Case):
    def test_G1_the_exports(self):
        for name in "Utility Period Settings Tariff Tier Window Discount Refused NotFound render".split():
            self.assertTrue(hasattr(tariff, name), name)

    def test_G1_everything_renders(self):
        number = self.owing()
        note = self.u.credit(number, d("01-12"))
        statement = self.u.statement("A", span("01-01", "02-01"))
        for document in (self.u.invoice(number), note, statement, self.quote("01-01", "01-02")):
            self.assertIsInstance(render(document), str)

    def test_G2_unknown_names(self):
        self.owing()
        self.assertRaises(NotFound, self.u.balance, "B")
        self.assertRaises(NotFound, self.u.readings, "M")
        self.assertRaises(NotFound, self.u.invoice, "INV-000002")
        self.assertRaises(NotFound, self.u.switch_tariff, "A", d("02-01"), "U")
        self.assertRaises(NotFound, self.u.reverse_payment, "A", "P1", d("02-01"))

    def test_G3_refusals_and_questions_leave_the_ledgers_date(self):
        number = self.owing()
        late = d("06-01")
        self.refused(self.u.bill, "A", d("07-01"), late)
        self.refused(self.u.credit, number, late, 2)
        self.refused(self.u.pay, "A", "P1", late, 0)
        self.refused(self.u.reverse_payment, "A", "P1", late)
        self.refused(self.u.refund, "A", "R1", late)
        self.refused(self.u.close_dispute, number, late)
        for ask in (self.u.ageing, self.u.dunning_stage, self.u.budget, self.u.deposit):
            ask("A", late)
        self.assertEqual(self.u.credit(number, d("01-11")).number, "CRN-000001")

    def test_G4_a_late_holiday_changes_the_bands(self):
        self.start(bands={"peak": 2, "off": 1}, windows=[Window("peak", 8, 20, "working")], default_band="off")
        self.meter([("01-11", 240)])
        self.lines(self.quote("01-03", "01-04"), "peak 24", "off 12")
        self.u.add_holiday(d("01-03"))
        self.lines(self.quote("01-03", "01-04"), "off 24")

    def test_G5_bad_figures(self):
        self.owing()
        for amount in (1.5, "much", "NaN", -1, "0.001"):
            self.refused(self.u.pay, "A", "P1", d("01-12"), amount)
        self.refused(Settings, late_fee="0.005")
        self.refused(Period, d("01-01"), d("01-01"))

    def test_G6_halves_go_away_from_zero(self):
        self.start(standing="0.125", export_price="0.125")
        self.meter([("01-02", 1)], direction="export")
        self.lines(self.quote("01-01", "01-02"), "standing 0.13", "export -0.13")

    def test_G12_each_field_has_its_own_level_and_zero_counts(self):
        self.u = Utility(Settings(payment_days=30, late_fee=3, return_fee=2), [d("01-11")])
        self.u.set_tax_rate("reduced", d("01-01"), 0)
        self.u.publish(version(standing=10, settings=Settings(payment_days=20, late_fee=4)))
        self.u.open_account("A", d("01-01"), "T", settings=Settings(payment_days=0, interest_rate=0))
        self.assertEqual(self.u.bill("A", d("01-11"), d("01-11")).due, d("01-12"))
        self.entries(self.u.assess("A", d("02-01")), "late_fee 4")
        self.u.pay("A", "P1", d("02-01"), 1)
        self.entries(self.u.reverse_payment("A", "P1", d("02-01")), "reversal 1", "return_fee 2")

    def test_G13_other_settings_go_by_the_day_of_the_call(self):
        self.owing()
        self.u.publish(version(effective="01-20", settings=Settings(return_fee=1, arrears_threshold=500, grace_days=0)))
        self.u.pay("A", "P1", d("01-12"), 1)
        self.entries(self.u.reverse_payment("A", "P1", d("01-20")), "reversal 1", "return_fee 1")
        self.assertEqual(self.u.dunning_stage("A", d("02-01")), "none")
        self.assertEqual(self.u.agree_plan("A", d("02-01"), 2, d("02-06"))[0].deadline, d("02-06"))


class Supply(Case):
    def test_A2_A3_supply_ends_at_the_closing_date(self):
        self.owing()
        self.refused(self.u.close_account, "A", d("01-11"))
        self.u.close_account("A", d("01-16"))
        self.assertEqual(self.quote("2022-12-01", "02-01").period, span("01-01", "01-16"))
        self.refused(self.quote, "01-16", "02-01")
        self.refused(self.u.switch_tariff, "A", d("01-16"), "T")
        self.refused(self.u.budget, "A", d("01-12"))

    def test_A7_vacancy_at_home(self):
        self.start(standing=1, minimum=300, tiers=[Tier(1, 30), Tier(2)])
        self.meter([("01-31", 40)])
        self.u.add_vacancy("A", span("01-01", "01-16"))
        self.u.grant_discount("A", Discount("flat", span("01-01", "02-01"), amount=6))
        self.lines(self.quote("01-01", "01-31"), "standing 15", "tier 1 30", "tier 2 20", "flat -6", "minimum 91")

    def test_A7_a_business_pays_for_vacant_days(self):
        self.start("business", standing=1, meter_rent=2, minimum=90)
        self.meter()
        self.u.add_vacancy("A", span("01-01", "01-11"))
        self.lines(self.quote("01-01", "01-11"), "standing 10", "rent 20", "minimum 20")

    def test_M6_the_first_and_last_readings_stay(self):
        self.start()
        self.meter()
        self.u.remove_meter("M", d("01-11"), 5)
        for day in ("01-01", "01-11"):
            self.refused(self.u.withdraw_reading, "M", d(day))
            self.refused(self.u.submit_reading, "M", d(day), 3)

    def test_M8_half_the_dial_is_plausible(self):
        self.start()
        self.meter([("01-11", 500)], digits=3, multiplier=4)
        self.refused(self.u.submit_reading, "M", d("01-21"), 1)
        self.refused(self.u.submit_reading, "M", d("01-21"), 1000)

    def test_M10_energy_between_readings_on_vacant_days_is_not_lost(self):
        self.start()
        self.meter([("01-11", 30)])
        self.u.add_vacancy("A", span("01-01", "02-01"))
        self.same(self.imported("01-01", "01-06"), 15)

    def test_M11_export_is_not_estimated(self):
        self.start()
        self.meter([("01-21", 100)], direction="export")
        used = self.u.usage("A", span("01-11", "03-01"))
        self.assertEqual((used.exported, used.estimated), (50, False))

    def test_M12_the_history_reaches_back_ninety_days(self):
        self.start()
        self.meter([("01-11", 1000), ("01-12", 1010), ("04-11", 1180)])
        self.same(self.imported("05-01", "05-02"), 2)
        self.u.withdraw_reading("M", d("01-11"))
        self.same(self.imported("05-01", "05-02"), "11.8")

    def test_M12_a_short_history(self):
        self.start()
        self.meter([("01-14", 13)], multiplier=2)
        self.u.publish(version(effective="01-20", settings=Settings(default_daily_kwh=50)))
        self.same(self.imported("02-01", "02-02"), 8)
        self.u.import_readings("serial,date,value,source\nM,2023-01-15,14,customer")
        self.same(self.imported("02-01", "02-02"), 2)

    def test_M13_meters_are_added_before_rounding(self):
        self.start()
        self.meter([("01-04", 1)])
        self.meter([("01-04", 1)], serial="N")
        self.same(self.imported("01-01", "01-02"), "0.667")


class Pricing(Case):
    def test_P2_another_tariff_overrides_later_switches(self):
        self.start(standing=1)
        self.u.publish(version("U", standing=3))
        self.u.publish(version("V", standing=5))
        self.u.switch_tariff("A", d("01-06"), "V")
        self.lines(self.quote("01-01", "01-11", tariff="U"), "standing 30")
        self.lines(self.quote("01-01", "01-11"), "standing 5", "standing 25")

    def test_P3_a_new_version_with_the_same_prices_starts_a_segment(self):
        self.start(standing=1)
        self.u.publish(version(effective="01-05", standing=1))
        self.u.set_tax_rate("standard", d("01-08"), "0.2")
        self.lines(self.quote("01-01", "01-11"), "standing 4", "standing 6")

    def test_P7_P8_the_first_window_wins_and_export_has_no_weight(self):
        windows = [Window("a", 0, 8), Window("b", 4, 16)]
        self.start(bands={"c": 100, "b": 100, "a": 100}, windows=windows, default_band="c")
        self.meter([("01-02", 1)])
        self.meter(serial="X", direction="export")
        self.u.record_hours("X", d("01-01"), [5] + [0] * 23)
        self.lines(self.quote("01-01", "01-02"), "c 33.40", "b 33.30", "a 33.30")

    def test_P9_P10_the_order_of_discounts(self):
        self.start(standing=1)
        self.meter([("01-31", 200)])
        self.u.grant_discount("A", Discount("big", span("01-01", "02-01"), amount=500))
        self.u.grant_discount("A", Discount("late", span("01-16", "02-01"), percent=20))
        self.u.grant_discount("A", Discount("early", span("01-01", "02-01"), percent=50))
        self.lines(self.quote("01-01", "01-31"), "standing 30", "tier 1 200", "late -20", "early -90", "big -120")

    def test_P15_tax_is_rounded_once_across_segments(self):
        self.start(standing="0.01", tax="0.05", export_price=1)
        self.meter([("01-21", 2)], direction="export")
        self.u.publish(version(effective="01-11", standing="0.01", export_price=1))
        quote = self.quote("01-01", "01-21")
        self.assertEqual([(tax.base, tax.amount) for tax in quote.taxes], [(Decimal("0.20"), Decimal("0.01"))])
        self.same(quote.total, "-1.79")


class Ledger(Case):
    def test_D7_a_credit_note_keeps_the_old_rate(self):
        self.start(standing=10, tax="0.1")
        number = self.u.bill("A", d("01-11"), d("01-11")).number
        self.u.set_tax_rate("reduced", d("01-01"), "0.2")
        self.same(self.u.credit(number, d("01-12"), "0.25").total, "-27.50")
        note, invoice = self.u.rebill(number, d("01-13"))
        self.assertEqual((note.share, note.total, invoice.total), (Decimal("0.75"), Decimal("-82.50"), 120))
        self.refused(self.u.rebill, number, d("01-13"))

    def test_A10_a_replacement_has_the_extra_days_too(self):
        number = self.owing()
        self.u.protect("A", span("01-16", "01-17"))
        self.assertEqual(self.u.rebill(number, d("01-16"))[1].due, d("02-09"))

    def test_L3_calls_that_post_nothing_move_the_date(self):
        number = self.owing()
        self.u.assess("A", d("01-13"))
        self.refused(self.u.pay, "A", "P1", d("01-12"), 1)
        self.u.agree_plan("A", d("01-15"), 2, d("02-01"))
        self.refused(self.u.ageing, "A", d("01-14"))
        self.u.open_dispute(number, d("01-17"))
        self.refused(self.u.credit, number, d("01-16"))

    def test_L4_a_negative_invoice_is_a_credit(self):
        self.start(export_price=1)
        self.meter([("01-11", 40)], direction="export")
        number = self.u.bill("A", d("01-11"), d("01-11")).number
        self.same(self.u.outstanding(number), 0)
        self.same(self.u.refund("A", "R1", d("01-12")).amount, 40)
        self.u.credit(number, d("01-13"))
        self.same(self.u.ageing("A", d("01-14"))["1-30"], 40)

    def test_L5_L6_the_order_of_allocation(self):
        first = self.owing()
        self.u.assess("A", d("01-31"))
        second = self.u.bill("A", d("01-21"), d("01-31")).number
        self.u.pay("A", "P1", d("02-01"), 20, second)
        self.u.pay("A", "P2", d("02-01"), 130)
        self.assertEqual((self.u.outstanding(first), self.u.outstanding(second)), (0, 50))

    def test_L10_L14_a_dispute(self):
        number = self.owing()
        self.u.open_dispute(number, d("01-12"))
        self.u.pay("A", "P1", d("01-12"), 30)
        self.u.pay("A", "P2", d("01-12"), 10, number)
        expected = {"current": 0, "1-30": 0, "31-60": 0, "61+": 0, "disputed": 90, "credit": -30}
        self.assertEqual(self.u.ageing("A", d("03-01")), expected)
        self.u.close_dispute(number, d("01-13"))
        for day, bucket in (("01-25", "current"), ("02-24", "1-30"), ("02-25", "31-60"), ("03-27", "61+")):
            self.same(self.u.ageing("A", d(day))[bucket], 60)


class Collection(Case):
    def test_C2_dates_keep_to_the_end_of_the_month(self):
        self.owing()
        plan = self.u.agree_plan("A", d("01-20"), 5, d("01-31"))
        self.assertEqual([each.due for each in plan], [d(day) for day in ("01-31", "02-28", "03-31", "05-01", "05-31")])
        self.assertEqual(plan[2].deadline, d("04-05"))
        self.refused(self.u.agree_plan, "A", d("01-21"), 2, d("02-01"))

    def test_C3_a_plan_that_is_kept(self):
        self.owing()
        self.u.agree_plan("A", d("01-20"), 2, d("02-01"))
        self.u.pay("A", "P1", d("02-06"), 50)
        self.entries(self.u.assess("A", d("03-06")))
        self.entries(self.u.assess("A", d("03-09")), "late_fee 10", "interest 0.10")

    def test_C7_interest_on_an_invoice_since_paid_and_reopened(self):
        self.owing()
        self.u.pay("A", "P1", d("02-05"), 100)
        self.entries(self.u.assess("A", d("02-10")), "interest 1.00")
        self.u.reverse_payment("A", "P1", d("02-15"))
        self.entries(self.u.assess("A", d("02-17")), "late_fee 10", "interest 0.20")

    def test_C7_interest_is_rounded_on_the_running_total(self):
        self.owing(interest_rate="0.0146", late_fee=0)
        self.entries(self.u.assess("A", d("01-31")), "interest 0.02")
        self.entries(self.u.assess("A", d("02-01")))
        self.entries(self.u.assess("A", d("02-02")), "interest 0.01")

    def test_C7_a_leap_year(self):
        number = self.owing(interest_rate="3.66", late_fee=0)
        self.u.open_dispute(number, d("01-12"))
        self.u.close_dispute(number, d("2024-01-01"))
        self.entries(self.u.assess("A", d("2024-01-21")), "interest 20.00")

    def test_C4_disputed_days_earn_no_interest(self):
        number = self.owing()
        self.u.open_dispute(number, d("01-28"))
        self.entries(self.u.assess("A", d("02-01")), "interest 0.20")
        self.u.close_dispute(number, d("02-03"))
        self.entries(self.u.assess("A", d("02-05")), "late_fee 10", "interest 0.20")

    def test_C8_the_cap_falls_with_credit_notes(self):
        number = self.owing()
        self.u.credit(number, d("01-12"), "0.5")
        self.entries(self.u.assess("A", d("12-01")), "late_fee 10", "interest 2.50")

    def test_C11_days_without_disconnection(self):
        self.owing()
        self.u.protect("A", span("03-14", "03-15"))
        self.u.add_holiday(d("03-16"))
        for day in ("03-09", "03-14", "03-15", "03-16", "03-17", "03-19", "12-05"):
            self.assertEqual(self.u.dunning_stage("A", d(day)), "warning", day)
        self.owing("business")
        self.assertEqual(self.u.dunning_stage("A", d("12-05")), "disconnection")

    def test_M14_an_estimated_invoice_is_chased_but_no_more(self):
        self.start()
        self.meter()
        self.u.bill("A", d("01-11"), d("01-11"))
        self.assertEqual(self.u.dunning_stage("A", d("04-04")), "warning")

    def test_C12_C13_budget_and_deposit(self):
        number = self.owing()
        self.u.open_dispute(number, d("01-11"))
        self.same(self.u.budget("A", d("01-11")), 305)
        self.same(self.u.deposit("A", d("01-11")), 0)
        self.u.pay("A", "P1", d("01-12"), 5000)
        self.same(self.u.budget("A", d("01-12")), 0)
        self.u.reverse_payment("A", "P1", d("01-13"))
        self.same(self.u.deposit("A", d("2024-01-13")), 600)
        self.same(self.u.deposit("A", d("2024-01-14")), 0)
