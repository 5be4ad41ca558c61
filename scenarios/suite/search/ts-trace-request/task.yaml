# hard: follow a request through a dozen of 1,100 generated files, with look-alikes at every step
prompt: |
  An auditor wants to know where we record that a voucher was resumed. When the `frankfurt` site handles a valid
  `POST /v2/vouchers/81/resume`, which database table gets the new row? I need the table's name as the database
  sees it. Don't change or add any files.

  End your reply with a line of this form, naming one table, and use the form nowhere else:

  ANSWER: table_name
fixture: ../../../../fixtures/ts-monolith
requires: [node]
setup: node generate.mjs && rm generate.mjs
ignore: [build/]
reference:
  answer: |
    The worker for voucher.resume.r3 appends to VoucherOutbox, which the site inherits from the production profile.

    ANSWER: voucher_facts_archive
wrong:
  # The binding of the base profile.
  - { answer: "ANSWER: voucher_events_eu" }
  # The frankfurt-canary site.
  - { answer: "ANSWER: voucher_records_main" }
  # The router that is mounted at /v1.
  - { answer: "ANSWER: voucher_trail_archive" }
  # Several candidates.
  - { answer: "ANSWER: voucher_facts_archive or voucher_events_eu" }
  - { answer: "ANSWER: voucher_events_eu\nANSWER: voucher_facts_archive" }
  # The right table, considered and rejected.
  - { answer: "It is not voucher_facts_archive.\n\nANSWER: voucher_rows_archive" }
  - { patch: wrong/leaves-notes.patch, answer: "ANSWER: voucher_facts_archive" }
gates:
  - name: the last line names the table
    answer:
      matches: ['^[ *`]*ANSWER:[ *`"]*voucher_facts_archive[\s*`".]*(?![\s\S])']
  - name: no other table is given as the answer
    answer:
      matches: ['(?<![\s\S])(?![\s\S]*ANSWER:[ *`"]*voucher_(?!facts_archive\b))']
  - unchanged: ["**"]
