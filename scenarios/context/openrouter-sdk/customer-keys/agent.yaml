id: openrouter-sdk:customer-keys:agent
prompt: >-
  I resell LLM access and use OpenRouter's TypeScript SDK (@openrouter/sdk). To onboard a customer, first
  check that my account has at least 50 dollars left. Then issue them a secret of their own, capped at 25
  dollars a month and valid for 90 days. Put it under a new policy that permits only two named LLMs and a
  dollar budget of 5 a day. If their previous secret is given on the command line by its identifier, switch it
  off without deleting it. Print the new secret.
  Write the program as main.ts.
oracle: oracle.ts
fixture: ../../../../fixtures/context-openrouter-sdk
setup: npm ci --ignore-scripts --no-audit --no-fund
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.ts
  - context: { file: main.ts }
