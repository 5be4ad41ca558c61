prompt: >-
  The database that invoice-worker depends on runs on a machine that needs a new disk. Find that machine in
  the memory graph, and add an observation to it that gives the ticket, OPS-4172. Change no other entity.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      + host-fra-1: .*ops.?4172.*
      ? host-fra-1: .*
      RULES
reference:
  answer: "I noted OPS-4172 on host-fra-1, which runs orders-db."
  calls:
    - name: open_nodes
      args: { names: [invoice-worker] }
    - name: open_nodes
      args: { names: [orders-db] }
    - name: add_observations
      args:
        observations:
          - { entityName: host-fra-1, contents: ["Needs a new disk, under ticket OPS-4172"] }
wrong:
  # This is the machine of invoice-worker itself.
  - calls:
      - name: add_observations
        args:
          observations:
            - { entityName: host-ams-1, contents: ["Needs a new disk, under ticket OPS-4172"] }
