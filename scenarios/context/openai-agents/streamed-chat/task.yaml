id: openai-agents:streamed-chat
prompt: >-
  I want a terminal chat on the OpenAI Agents SDK for Python whose history survives restarts in a local
  database file, through the SDK's own support. Print the reply token by token, and a line with the result
  each time the agent's Python function for parcel tracking returns. Typing "wipe" empties the history, and
  "undo" removes its latest entry. Allow at most five model calls per reply. In the OpenAI dashboard, the
  replies should be named "Parcel chat" and linked by the conversation's id, with the inputs and outputs of
  models and functions left out.
oracle: oracle.py
sources:
  - https://openai.github.io/openai-agents-python/sessions/
  - https://openai.github.io/openai-agents-python/tools/
  - https://openai.github.io/openai-agents-python/tracing/
vars:
  package: openai-agents
  language: python
  registry: py_pi
  context7-id: /openai/openai-agents-python
  docs-url: https://openai.github.io/openai-agents-python/
gates:
  - context: { max-tokens: 20000 }
