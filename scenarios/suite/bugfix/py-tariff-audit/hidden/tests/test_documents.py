from tariff import render

from .support import Case, d, span


class Documents(Case):
    def test_invoices_follow_on(self):
        self.owing()
        invoice = self.u.bill("A", d("01-21"), d("01-21"))
        self.assertEqual((invoice.number, invoice.period), ("INV-000002", span("01-11", "01-21")))
        self.assertEqual(invoice.due, d("02-06"))
        self.assertIn("INV-000002", render(invoice))

    def test_a_protected_customer_has_longer_to_pay(self):
        self.start(standing=1)
        self.u.protect("A", span("01-01", "02-01"))
        self.assertEqual(self.u.bill("A", d("01-09"), d("01-09")).due, d("02-02"))

    def test_a_final_invoice_needs_a_reading(self):
        self.start()
        self.meter()
        self.u.close_account("A", d("01-11"))
        self.refused(self.u.bill, "A", d("02-01"), d("02-01"))
        self.u.submit_reading("M", d("01-11"), 40)
        invoice = self.u.bill("A", d("02-01"), d("02-01"))
        self.assertEqual((invoice.number, invoice.total), ("INV-000001", 40))

    def test_credit_in_parts(self):
        self.start(standing="10.01", tax="0.05")
        number = self.u.bill("A", d("01-11"), d("01-11")).number
        self.same(self.u.credit(number, d("01-12"), "0.3").total, "-31.53")
        self.refused(self.u.credit, number, d("01-12"), "0.8")

    def test_a_reading_puts_an_estimate_right(self):
        self.start()
        self.meter()
        number = self.u.bill("A", d("01-11"), d("01-11")).number
        self.u.submit_reading("M", d("01-21"), 100)
        note, invoice = self.u.rebill(number, d("01-23"))
        self.assertEqual((note.total, invoice.total, invoice.replaces), (-80, 50, number))
        self.same(self.u.balance("A"), 50)
