id: autogen:routed-team
prompt: >-
  With AutoGen's AgentChat, I want a planner, a stock clerk and a writer to work together, with an OpenAI
  model choosing who speaks next. My own rule must override that choice so that the planner always follows
  anyone else, and the model may only choose between the other two. The clerk has a Python function to look up
  stock and should put its result into words. Stop when the planner, and only the planner, says DONE, or once
  20,000 tokens are spent. Show the conversation live with token statistics, then print why it ended.
oracle: oracle.py
sources:
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/selector-group-chat.html
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/termination.html
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/index.html
vars:
  package: autogen-agentchat
  language: python
  registry: py_pi
  context7-id: /microsoft/autogen
  docs-url: https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/index.html
gates:
  - context: { max-tokens: 20000 }
