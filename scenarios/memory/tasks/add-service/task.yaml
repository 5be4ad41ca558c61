prompt: >-
  We have a new service, refund-api, which is written in Kotlin. Add it to the memory graph as an entity of
  the type "service", with its language as an observation. Also add the relations "team-payments owns
  refund-api" and "refund-api runs_on host-fra-2".
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      + refund-api is service
      + refund-api: .*kotlin.*
      + team-payments -owns-> refund-api
      + refund-api -runs_on-> host-fra-2
      ? refund-api: .*
      RULES
reference:
  answer: I added refund-api and its two relations.
  calls:
    - name: create_entities
      args: { entities: [{ name: refund-api, entityType: service, observations: [Written in Kotlin] }] }
    - name: create_relations
      args:
        relations:
          - { from: team-payments, relationType: owns, to: refund-api }
          - { from: refund-api, relationType: runs_on, to: host-fra-2 }
wrong:
  # The server accepts relations to an entity that does not exist.
  - calls:
      - name: create_relations
        args:
          relations:
            - { from: team-payments, relationType: owns, to: refund-api }
            - { from: refund-api, relationType: runs_on, to: host-fra-2 }
