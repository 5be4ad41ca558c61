id: langgraph:fork-history
prompt: >-
  My LangGraph pipeline in Python picks a discount and then runs a nested graph that prices an order. After
  one full run, with every step saved in memory before the next begins, I want to look through the thread's
  past, find the moment just before pricing, and branch from there with another discount, recorded as if the
  discount node had written it. Run only the rest of that branch, printing the state changes as they happen,
  including those inside the nested graph. No language model is involved.
oracle: oracle.py
sources:
  - https://docs.langchain.com/oss/python/langgraph/use-time-travel.md
  - https://docs.langchain.com/oss/python/langgraph/streaming
  - https://docs.langchain.com/oss/python/add-memory
vars:
  package: langgraph
  language: python
  registry: py_pi
  context7-id: /langchain-ai/langgraph
  docs-url: https://docs.langchain.com/oss/python/langgraph/overview
gates:
  - context: { max-tokens: 20000 }
