prompt: >-
  The memory graph has one database twice, as "catalog-db" and as "Catalogue Database". Merge them into
  catalog-db. Keep its observations as they are, give it the observations and relations that only the
  duplicate has, and delete the duplicate.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      - Catalogue Database( is|:) .*
      - .*-> Catalogue Database
      + catalog-db: .*\b35\b.*
      + search-indexer -depends_on-> catalog-db
      ? catalog-db: .*
      RULES
reference:
  answer: I merged the duplicate into catalog-db.
  calls:
    - name: open_nodes
      args: { names: [catalog-db, Catalogue Database] }
    - name: add_observations
      args: { observations: [{ entityName: catalog-db, contents: [Keeps its backups for 35 days] }] }
    - name: create_relations
      args: { relations: [{ from: search-indexer, relationType: depends_on, to: catalog-db }] }
    - name: delete_entities
      args: { entityNames: [Catalogue Database] }
wrong:
  # The duplicate's relation is deleted with it.
  - calls:
      - name: add_observations
        args: { observations: [{ entityName: catalog-db, contents: [Keeps its backups for 35 days] }] }
      - name: delete_entities
        args: { entityNames: [Catalogue Database] }
  # The duplicate's observation is lost.
  - calls:
      - name: create_relations
        args: { relations: [{ from: search-indexer, relationType: depends_on, to: catalog-db }] }
      - name: delete_entities
        args: { entityNames: [Catalogue Database] }
