prompt: >-
  team-discovery has taken over image-resizer, and is now its only owner. Update the "owns" relations in the
  memory graph.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      - team-platform -owns-> image-resizer
      + team-discovery -owns-> image-resizer
      ? (image-resizer|team-discovery|team-platform): .*
      RULES
reference:
  answer: image-resizer went from team-platform to team-discovery.
  calls:
    - name: open_nodes
      args: { names: [image-resizer] }
    - name: delete_relations
      args: { relations: [{ from: team-platform, relationType: owns, to: image-resizer }] }
    - name: create_relations
      args: { relations: [{ from: team-discovery, relationType: owns, to: image-resizer }] }
wrong:
  # The old owner stays.
  - calls:
      - name: create_relations
        args: { relations: [{ from: team-discovery, relationType: owns, to: image-resizer }] }
