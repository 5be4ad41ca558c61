id: langgraph:user-memory
prompt: >-
  I have a LangGraph chat graph in Python, on the library's ready-made chat state. When a message starts with
  "remember", a node should save the rest as a fact about the user, and every reply should list up to five of
  that user's facts, even in another thread. The user's id is given with each call as a typed object and is
  not part of the state. Each thread also keeps its own history, from which a second node deletes all but the
  last four messages. Keep everything in memory, use no language model, and show it with two threads.
oracle: oracle.py
sources:
  - https://docs.langchain.com/oss/python/add-memory
  - https://reference.langchain.com/python/langgraph/runtime/Runtime
vars:
  package: langgraph
  language: python
  registry: py_pi
  context7-id: /langchain-ai/langgraph
  docs-url: https://docs.langchain.com/oss/python/langgraph/overview
gates:
  - context: { max-tokens: 20000 }
