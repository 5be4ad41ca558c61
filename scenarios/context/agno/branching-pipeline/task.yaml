id: agno:branching-pipeline
prompt: >-
  I need a fixed pipeline in Agno, with OpenAI's Responses API. Two agents list a proposal's benefits and its
  risks at the same time. A plain Python function fetches both results by name and joins them. An editor then
  shortens the text repeatedly, each round working on the last round's result, until it is under 80 words or
  three rounds have passed. Last, a lawyer agent adds a disclaimer, but only if the original request mentions
  a contract. Show the run in the terminal as it happens.
oracle: oracle.py
sources:
  - https://docs.agno.com/examples/use-cases/workflows/learn-concepts
  - https://docs.agno.com/reference/workflows/conditional-steps
  - https://docs.agno.com/examples/components/workflows
vars:
  package: agno
  language: python
  registry: py_pi
  context7-id: /agno-agi/agno
  docs-url: https://docs.agno.com
gates:
  - context: { max-tokens: 20000 }
