id: langgraph:human-approval
prompt: >-
  In LangGraph for Python, I want a refund graph that pauses in the middle of a node to show the amount to a
  person, and carries on in the same thread with their answer. They can approve, change the amount or refuse.
  That same node must both write the final amount to the state and choose between a paying node and a
  declining node, with no separate routing function. Keep the paused run in memory, print the pending question
  from the saved state, read the answer from the terminal and print the outcome. No language model is
  involved.
oracle: oracle.py
sources:
  - https://docs.langchain.com/oss/python/langgraph/interrupts
  - https://docs.langchain.com/oss/python/add-memory
  - https://docs.langchain.com/oss/python/langgraph/overview
vars:
  package: langgraph
  language: python
  registry: py_pi
  context7-id: /langchain-ai/langgraph
  docs-url: https://docs.langchain.com/oss/python/langgraph/overview
gates:
  - context: { max-tokens: 20000 }
