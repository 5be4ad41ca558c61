id: autogen:remembered-preferences
prompt: >-
  I want one AutoGen AgentChat agent, on an OpenAI model, that plans dinners. Before each answer it is given
  the household's dietary facts, kept as plain text in the library's simplest built-in store. The model sees
  only the last six messages of the conversation. Every answer is a Pydantic object with a dish and a shopping
  list. Ask for two dinners, print the typed fields of each, and write the agent's conversation to a JSON file
  from which it could be restored.
oracle: oracle.py
sources:
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/memory.html
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/state.html
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/index.html
vars:
  package: autogen-agentchat
  language: python
  registry: py_pi
  context7-id: /microsoft/autogen
  docs-url: https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/index.html
gates:
  - context: { max-tokens: 20000 }
