id: openai-agents:delegating-manager
prompt: >-
  In the OpenAI Agents SDK for Python, I need a manager agent that stays in control and calls a legal agent
  and a pricing agent like functions. The legal one is offered only when my own per-run customer object says
  the plan is enterprise. The manager is forced to call at least one of them, and answers with a Pydantic
  quote. Log the start of every such call through a lifecycle listener for the whole run. Make quotes for two
  customers, recorded as a single workflow in the OpenAI dashboard, and print each with the tokens it took.
oracle: oracle.py
sources:
  - https://openai.github.io/openai-agents-python/tools/
  - https://openai.github.io/openai-agents-python/agents
  - https://openai.github.io/openai-agents-python/tracing/
vars:
  package: openai-agents
  language: python
  registry: py_pi
  context7-id: /openai/openai-agents-python
  docs-url: https://openai.github.io/openai-agents-python/
gates:
  - context: { max-tokens: 20000 }
