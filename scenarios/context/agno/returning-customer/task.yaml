id: agno:returning-customer
prompt: >-
  I am writing a travel assistant with Agno, OpenAI's Responses API and a SQLite file. After every exchange it
  should automatically note lasting facts about the traveller, using a cheaper model that is told to note only
  travel preferences. Within one conversation it sees the last three exchanges and keeps a running digest.
  Show a fact from one conversation being used in another by the same traveller, with replies written to the
  terminal as they arrive. Then print the stored facts and the first conversation's digest.
oracle: oracle.py
sources:
  - https://docs.agno.com/memory/overview
  - https://docs.agno.com/memory/agent/agent-with-memory.md
  - https://docs.agno.com/tutorials/product-agents/sessions-and-memory
vars:
  package: agno
  language: python
  registry: py_pi
  context7-id: /agno-agi/agno
  docs-url: https://docs.agno.com
gates:
  - context: { max-tokens: 20000 }
