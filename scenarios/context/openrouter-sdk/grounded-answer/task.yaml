id: openrouter-sdk:grounded-answer
prompt: >-
  With OpenRouter's TypeScript SDK (@openrouter/sdk) alone, I want to answer a question from a few help
  articles. Turn the articles and the question into vectors of 256 numbers in one call, and keep the three
  nearest articles. Have a cross-encoder on OpenRouter pick the best two of those, and print their scores.
  Then have an LLM answer from these two through the completions endpoint, in at most 300 tokens. Give every
  call a 20-second deadline, set once on the client.
oracle: oracle.ts
sources:
  - https://openrouter.ai/docs/guides/evaluate-and-optimize/rag
  - https://openrouter.ai/docs/cookbook/evaluate-and-optimize/rag-complete-example
  - https://openrouter.ai/docs/agent-sdk/typescript/api-reference/chat
vars:
  package: "@openrouter/sdk"
  language: typescript
  registry: npm
  context7-id: /openrouterteam/typescript-sdk
  docs-url: https://openrouter.ai/docs/sdks/typescript
gates:
  - context: { max-tokens: 20000 }
