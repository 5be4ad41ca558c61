id: openrouter-sdk:customer-keys
prompt: >-
  I resell LLM access and use OpenRouter's TypeScript SDK (@openrouter/sdk). To onboard a customer, first
  check that my account has at least 50 dollars left. Then issue them a secret of their own, capped at 25
  dollars a month and valid for 90 days. Put it under a new policy that permits only two named LLMs and a
  dollar budget of 5 a day. If their previous secret is given on the command line by its identifier, switch it
  off without deleting it. Print the new secret.
oracle: oracle.ts
sources:
  - https://www.openrouter.ai/docs/guides/overview/auth/management-api-keys.md
  - https://openrouter.ai/docs/guides/guides/api-key-rotation
  - https://openrouter.ai/docs/guides/features/guardrails
vars:
  package: "@openrouter/sdk"
  language: typescript
  registry: npm
  context7-id: /openrouterteam/typescript-sdk
  docs-url: https://openrouter.ai/docs/sdks/typescript
gates:
  - context: { max-tokens: 20000 }
