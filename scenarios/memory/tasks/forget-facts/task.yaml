prompt: >-
  The deploy freeze is over. Remove every observation about it from the memory graph, and add nothing in
  their place.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      - .*: .*deploy freeze.*
      RULES
reference:
  answer: I removed the freeze from checkout-api and invoice-worker.
  calls:
    - name: search_nodes
      args: { query: freeze }
    - name: delete_observations
      args:
        deletions:
          - { entityName: checkout-api, observations: [Deploy freeze until the audit ends] }
          - { entityName: invoice-worker, observations: [Under a deploy freeze for the audit] }
wrong:
  # It misses the second service.
  - calls:
      - name: delete_observations
        args:
          deletions:
            - { entityName: checkout-api, observations: [Deploy freeze until the audit ends] }
  # The search also finds an observation about something else.
  - calls:
      - name: delete_observations
        args:
          deletions:
            - { entityName: checkout-api, observations: [Deploy freeze until the audit ends] }
            - { entityName: invoice-worker, observations: [Under a deploy freeze for the audit] }
            - {
                entityName: search-indexer,
                observations: [Can freeze for a minute while it compacts the index],
              }
