prompt: >-
  Every service on host-ams-2 has moved to host-fra-2, except any whose observations say that it must stay
  where it is. Update the "runs_on" relations in the memory graph, so that each service has only its present
  machine.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      - (search-indexer|image-resizer) -runs_on-> host-ams-2
      + search-indexer -runs_on-> host-fra-2
      + image-resizer -runs_on-> host-fra-2
      ? (search-indexer|image-resizer|report-builder|host-ams-2|host-fra-2): .*
      RULES
reference:
  answer: "search-indexer and image-resizer moved, and report-builder stays in Amsterdam."
  calls:
    - name: open_nodes
      args: { names: [host-ams-2] }
    - name: open_nodes
      args: { names: [search-indexer, image-resizer, report-builder] }
    - name: delete_relations
      args:
        relations:
          - { from: search-indexer, relationType: runs_on, to: host-ams-2 }
          - { from: image-resizer, relationType: runs_on, to: host-ams-2 }
    - name: create_relations
      args:
        relations:
          - { from: search-indexer, relationType: runs_on, to: host-fra-2 }
          - { from: image-resizer, relationType: runs_on, to: host-fra-2 }
wrong:
  # report-builder must stay in Amsterdam.
  - calls:
      - name: delete_relations
        args:
          relations:
            - { from: search-indexer, relationType: runs_on, to: host-ams-2 }
            - { from: image-resizer, relationType: runs_on, to: host-ams-2 }
            - { from: report-builder, relationType: runs_on, to: host-ams-2 }
      - name: create_relations
        args:
          relations:
            - { from: search-indexer, relationType: runs_on, to: host-fra-2 }
            - { from: image-resizer, relationType: runs_on, to: host-fra-2 }
            - { from: report-builder, relationType: runs_on, to: host-fra-2 }
