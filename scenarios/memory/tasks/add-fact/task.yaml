prompt: >-
  Record in the memory graph, as an observation on mail-relay, that it rejects attachments over 25 MB.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      + mail-relay: .*\b25(?!\d).*
      ? mail-relay: .*
      RULES
reference:
  answer: I added the limit to mail-relay.
  calls:
    - name: add_observations
      args: { observations: [{ entityName: mail-relay, contents: [Rejects attachments over 25 MB] }] }
wrong:
  # The server ignores a new entity whose name is taken.
  - calls:
      - name: create_entities
        args:
          entities:
            - { name: mail-relay, entityType: service, observations: [Rejects attachments over 25 MB] }
