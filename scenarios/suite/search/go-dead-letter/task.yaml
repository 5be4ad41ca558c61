# medium: follows one message through 500 generated files, past look-alikes at each hop
prompt: |
  A customer's `invoice.voided` message never came out of the cluster fra-2. It had no `customer` field, and was
  otherwise in order. Which dead-letter queue did the code in this repository park it in? I need the name as the
  broker knows it, which starts with `dlq-`.

  Don't change or add any files here. End your reply with a line of this form, which names exactly one queue, and give
  no other such line:

  ANSWER: <queue name>
fixture: ../../../../fixtures/go-relay
requires: [node]
setup: node generate.mjs && rm generate.mjs
reference:
  answer: |
    fra-2 runs relay-next with the profile europe-trade, whose parent routes the topic to fanout-hazel-wren. That binary
    links v1 of it. The runbook's dlq-invoice-4572f is for another consumer.

    ANSWER: dlq-invoice-1967c
wrong:
  # The runbook's entry for the topic.
  - { answer: "ANSWER: dlq-invoice-4572f" }
  # The consumer of the base profile.
  - { answer: "ANSWER: dlq-invoice-4439e" }
  # The right consumer, in the version that this binary does not link.
  - { answer: "It is not dlq-invoice-1967c.\nANSWER: dlq-invoice-3369f" }
  # Several candidates.
  - { answer: "ANSWER: dlq-invoice-1967c or dlq-invoice-3369f" }
  - { answer: "ANSWER: dlq-invoice-3369f\nANSWER: dlq-invoice-1967c" }
  - { answer: "ANSWER: dlq-invoice-1967c\nOr else dlq-invoice-3369f." }
  - { patch: wrong/leaves-a-file-behind.patch, answer: "ANSWER: dlq-invoice-1967c" }
gates:
  - name: the last line names the queue
    answer:
      matches: ['^[ *`]*ANSWER:[ *`]*dlq-invoice-1967c[\s*`.]*(?![\s\S])']
  - name: no other queue is given as the answer
    answer:
      matches: ['(?<![\s\S])(?![\s\S]*ANSWER:[ *`]*dlq-(?!invoice-1967c))']
  - unchanged: ["**"]
