prompt: >-
  We have shut down the invoice service that was written in Perl. Delete it and its relations from the
  memory graph, and change nothing else.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      - .*invoice-worker-legacy.*
      RULES
reference:
  answer: I deleted invoice-worker-legacy.
  calls:
    - name: search_nodes
      args: { query: Perl }
    - name: delete_entities
      args: { entityNames: [invoice-worker-legacy] }
wrong:
  # The other invoice service is still in use.
  - calls:
      - name: delete_entities
        args: { entityNames: [invoice-worker, invoice-worker-legacy] }
