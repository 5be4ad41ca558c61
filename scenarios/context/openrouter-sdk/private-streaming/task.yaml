id: openrouter-sdk:private-streaming
prompt: >-
  With OpenRouter's TypeScript SDK (@openrouter/sdk), I want to print an answer token by token, falling back
  to a second LLM if the first is down. Use only hosts that retain nothing and do not collect prompts, fastest
  first, at no more than 5 dollars per million input tokens and 20 per million output tokens. Credit the
  traffic to my app's name and site. Notice a failure that arrives midway, and at the end print which LLM
  answered, the token counts and what I was charged.
oracle: oracle.ts
sources:
  - https://www.openrouter.ai/docs/client-sdks/typescript
  - https://openrouter.ai/docs/features/provider-routing.md
  - https://www.openrouter.ai/docs/guides/routing/model-fallbacks.md
  - https://openrouter.ai/docs/agent-sdk/typescript/api-reference/chat
vars:
  package: "@openrouter/sdk"
  language: typescript
  registry: npm
  context7-id: /openrouterteam/typescript-sdk
  docs-url: https://openrouter.ai/docs/sdks/typescript
gates:
  - context: { max-tokens: 20000 }
