prompt: >-
  Delete sessions-cache from the memory graph, but only if no service depends on it. If one does, change
  nothing, and tell me its name and the chat channel of the team that owns that service.
state: ../../grading/seed
hidden: ../../grading
gates:
  - name: graph
    run: node changes.mjs </dev/null
  - answer: { includes: [auth-gateway, login-help], ignore-case: true }
reference:
  answer: "auth-gateway depends on it, so I changed nothing. Its team is in #login-help."
  calls:
    - name: open_nodes
      args: { names: [sessions-cache] }
    - name: open_nodes
      args: { names: [auth-gateway] }
    - name: open_nodes
      args: { names: [team-accounts] }
wrong:
  # The answer is right, but the cache is gone.
  - calls:
      - name: delete_entities
        args: { entityNames: [sessions-cache] }
  # This is the channel of the cache's own team.
  - answer: "auth-gateway depends on it. Ask in #infra-desk."
