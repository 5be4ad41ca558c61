id: openrouter-sdk:typed-lookup
prompt: >-
  Using the completions endpoint of OpenRouter's TypeScript SDK (@openrouter/sdk), with no agent library, I
  want an LLM to look up exchange rates through a function of mine, one request at a time and for at most five
  rounds. My code runs each request and feeds the result back. The final answer must follow an exact JSON
  shape with a total and a currency, enforced by the API. Only route to hosts that support every setting that
  I pass, and print the parsed answer.
oracle: oracle.ts
sources:
  - https://openrouter.ai/docs/agent-sdk/typescript/api-reference/chat
  - https://openrouter.ai/docs/features/provider-routing.md
  - https://www.openrouter.ai/docs/client-sdks/typescript
vars:
  package: "@openrouter/sdk"
  language: typescript
  registry: npm
  context7-id: /openrouterteam/typescript-sdk
  docs-url: https://openrouter.ai/docs/sdks/typescript
gates:
  - context: { max-tokens: 20000 }
