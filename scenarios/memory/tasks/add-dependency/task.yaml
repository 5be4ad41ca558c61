prompt: >-
  report-builder has started to send its reports through mail-relay. Record that in the memory graph as a
  relation of the type "depends_on".
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      + report-builder -depends_on-> mail-relay
      ? (report-builder|mail-relay): .*
      RULES
reference:
  answer: report-builder now depends on mail-relay.
  calls:
    - name: create_relations
      args: { relations: [{ from: report-builder, relationType: depends_on, to: mail-relay }] }
wrong:
  # The direction is reversed.
  - calls:
      - name: create_relations
        args: { relations: [{ from: mail-relay, relationType: depends_on, to: report-builder }] }
