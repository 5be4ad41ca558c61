from .support import Case, d, span


class Ledger(Case):
    def test_spare_credit_meets_the_next_invoice(self):
        self.owing()
        self.u.pay("A", "P1", d("01-12"), 130)
        self.same(self.u.outstanding(self.u.bill("A", d("01-21"), d("01-21")).number), 70)

    def test_a_reversal(self):
        number = self.owing()
        self.u.pay("A", "P1", d("01-12"), 100)
        self.entries(self.u.reverse_payment("A", "P1", d("01-16")), "reversal 100", "return_fee 7.50")
        self.same(self.u.outstanding(number), 100)

    def test_a_refund_keeps_back_what_is_disputed(self):
        number = self.owing()
        self.u.open_dispute(number, d("01-12"))
        self.u.pay("A", "P1", d("01-13"), 130)
        self.same(self.u.refund("A", "R1", d("01-14")).amount, 30)

    def test_a_statement(self):
        self.owing()
        self.u.pay("A", "P1", d("01-12"), 30)
        self.u.pay("A", "P2", d("02-01"), 30)
        statement = self.u.statement("A", span("01-12", "02-01"))
        self.assertEqual((statement.opening, statement.closing), (100, 70))
        self.entries(statement.entries, "payment -30")


class Collection(Case):
    def test_penalties_begin_after_the_grace(self):
        self.owing()
        self.entries(self.u.assess("A", d("01-30")))
        self.entries(self.u.assess("A", d("01-31")), "late_fee 10", "interest 0.50")
        self.entries(self.u.assess("A", d("02-02")), "interest 0.20")

    def test_a_plan_shelters_its_invoices(self):
        self.owing()
        plan = self.u.agree_plan("A", d("01-20"), 3, d("02-01"))
        self.assertEqual([str(instalment.amount) for instalment in plan], ["33.34", "33.33", "33.33"])
        self.assertEqual(self.u.dunning_stage("A", d("02-06")), "none")
        self.assertEqual(self.u.dunning_stage("A", d("02-07")), "reminder")

    def test_dunning(self):
        self.owing()
        stages = [self.u.dunning_stage("A", d(day)) for day in ("01-25", "01-26", "02-09", "03-13")]
        self.assertEqual(stages, ["none", "reminder", "warning", "disconnection"])

    def test_budget_and_deposit(self):
        self.owing("business")
        self.same(self.u.budget("A", d("01-11")), 313)
        self.same(self.u.deposit("A", d("01-11")), 600)
