id: langgraph:fan-out
prompt: >-
  With LangGraph for Python, I need to count the words in a list of files whose length is known only at run
  time: one parallel branch per file, with the counts merged and then summed by a last node. The counting node
  should be tried up to four times on an OSError, and its results reused from memory for five minutes. It also
  emits a progress note of my own. While the graph runs, print those notes and each node's changes to the
  state.
oracle: oracle.py
sources:
  - https://docs.langchain.com/oss/python/langgraph/streaming
  - https://docs.langchain.com/oss/python/langgraph/INVALID_CONCURRENT_GRAPH_UPDATE
  - https://reference.langchain.com/python/langgraph/config/get_stream_writer
  - https://reference.langchain.com/python/langgraph/graph/_node/StateNodeSpec/retry_policy
vars:
  package: langgraph
  language: python
  registry: py_pi
  context7-id: /langchain-ai/langgraph
  docs-url: https://docs.langchain.com/oss/python/langgraph/overview
gates:
  - context: { max-tokens: 20000 }
