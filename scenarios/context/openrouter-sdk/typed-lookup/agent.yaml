id: openrouter-sdk:typed-lookup:agent
prompt: >-
  Using the completions endpoint of OpenRouter's TypeScript SDK (@openrouter/sdk), with no agent library, I
  want an LLM to look up exchange rates through a function of mine, one request at a time and for at most five
  rounds. My code runs each request and feeds the result back. The final answer must follow an exact JSON
  shape with a total and a currency, enforced by the API. Only route to hosts that support every setting that
  I pass, and print the parsed answer.
  Write the program as main.ts.
oracle: oracle.ts
fixture: ../../../../fixtures/context-openrouter-sdk
setup: npm ci --ignore-scripts --no-audit --no-fund
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.ts
  - context: { file: main.ts }
