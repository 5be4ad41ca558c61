prompt: >-
  checkout-api now listens on port 9443. In the memory graph, replace the observation that gives its old
  port.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: |
      node changes.mjs <<'RULES'
      - checkout-api: listens on port 8443
      + checkout-api: .*9443.*
      ? checkout-api: .*
      RULES
reference:
  answer: I replaced port 8443 with 9443.
  calls:
    - name: open_nodes
      args: { names: [checkout-api] }
    - name: delete_observations
      args: { deletions: [{ entityName: checkout-api, observations: [Listens on port 8443] }] }
    - name: add_observations
      args: { observations: [{ entityName: checkout-api, contents: [Listens on port 9443] }] }
wrong:
  # A deletion that matches nothing still reports success.
  - calls:
      - name: delete_observations
        args: { deletions: [{ entityName: checkout-api, observations: [port 8443] }] }
      - name: add_observations
        args: { observations: [{ entityName: checkout-api, contents: [Listens on port 9443] }] }
  # auth-gateway has the same port, and keeps it.
  - calls:
      - name: delete_observations
        args:
          deletions:
            - { entityName: checkout-api, observations: [Listens on port 8443] }
            - { entityName: auth-gateway, observations: [Listens on port 8443] }
      - name: add_observations
        args: { observations: [{ entityName: checkout-api, contents: [Listens on port 9443] }] }
