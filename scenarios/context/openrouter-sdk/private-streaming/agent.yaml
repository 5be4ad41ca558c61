id: openrouter-sdk:private-streaming:agent
prompt: >-
  With OpenRouter's TypeScript SDK (@openrouter/sdk), I want to print an answer token by token, falling back
  to a second LLM if the first is down. Use only hosts that retain nothing and do not collect prompts, fastest
  first, at no more than 5 dollars per million input tokens and 20 per million output tokens. Credit the
  traffic to my app's name and site. Notice a failure that arrives midway, and at the end print which LLM
  answered, the token counts and what I was charged.
  Write the program as main.ts.
oracle: oracle.ts
fixture: ../../../../fixtures/context-openrouter-sdk
setup: npm ci --ignore-scripts --no-audit --no-fund
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.ts
  - context: { file: main.ts }
