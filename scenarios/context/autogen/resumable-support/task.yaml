id: autogen:resumable-support
prompt: >-
  I am building a support desk with AutoGen's AgentChat and an OpenAI model. A front-desk agent and a returns
  agent pass control to each other by themselves, and either can pass it to the customer, which ends the
  process, as do 12 messages in a row. Each start of the script takes the customer's next line from the
  command line, restores the whole team from a JSON file, gives the line to the agent that asked for it, shows
  the exchange live and writes the file again. The model must never request two transfers at once.
oracle: oracle.py
sources:
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/human-in-the-loop.html
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/state.html
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/termination.html
vars:
  package: autogen-agentchat
  language: python
  registry: py_pi
  context7-id: /microsoft/autogen
  docs-url: https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/index.html
gates:
  - context: { max-tokens: 20000 }
