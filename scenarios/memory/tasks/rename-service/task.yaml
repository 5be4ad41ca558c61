prompt: >-
  We renamed mail-relay to smtp-gateway. Rename it in the memory graph too. It must keep its type, its
  observations and all of its relations, and no entity or relation may use the old name.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      - .*mail-relay.*
      + smtp-gateway is service
      + smtp-gateway: .*\bgo(lang)?\b.*
      + smtp-gateway: .*2525.*
      + team-platform -owns-> smtp-gateway
      + smtp-gateway -runs_on-> host-ams-1
      + invoice-worker -depends_on-> smtp-gateway
      ? smtp-gateway: .*
      RULES
reference:
  answer: mail-relay is now smtp-gateway.
  calls:
    - name: open_nodes
      args: { names: [mail-relay] }
    - name: create_entities
      args:
        entities:
          - { name: smtp-gateway, entityType: service, observations: [Written in Go, Listens on port 2525] }
    - name: create_relations
      args:
        relations:
          - { from: team-platform, relationType: owns, to: smtp-gateway }
          - { from: smtp-gateway, relationType: runs_on, to: host-ams-1 }
          - { from: invoice-worker, relationType: depends_on, to: smtp-gateway }
    - name: delete_entities
      args: { entityNames: [mail-relay] }
wrong:
  # invoice-worker loses its dependency.
  - calls:
      - name: create_entities
        args:
          entities:
            - { name: smtp-gateway, entityType: service, observations: [Written in Go, Listens on port 2525] }
      - name: create_relations
        args:
          relations:
            - { from: team-platform, relationType: owns, to: smtp-gateway }
            - { from: smtp-gateway, relationType: runs_on, to: host-ams-1 }
      - name: delete_entities
        args: { entityNames: [mail-relay] }
