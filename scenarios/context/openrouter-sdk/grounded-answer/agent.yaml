id: openrouter-sdk:grounded-answer:agent
prompt: >-
  With OpenRouter's TypeScript SDK (@openrouter/sdk) alone, I want to answer a question from a few help
  articles. Turn the articles and the question into vectors of 256 numbers in one call, and keep the three
  nearest articles. Have a cross-encoder on OpenRouter pick the best two of those, and print their scores.
  Then have an LLM answer from these two through the completions endpoint, in at most 300 tokens. Give every
  call a 20-second deadline, set once on the client.
  Write the program as main.ts.
oracle: oracle.ts
fixture: ../../../../fixtures/context-openrouter-sdk
setup: npm ci --ignore-scripts --no-audit --no-fund
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.ts
  - context: { file: main.ts }
