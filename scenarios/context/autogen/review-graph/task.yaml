id: autogen:review-graph
prompt: >-
  In AutoGen's AgentChat, with an OpenAI model, I need agents to run along a fixed directed graph. An author
  drafts a release note and a reviewer checks it. The draft goes back to the author until the reviewer says
  APPROVED, and then on to a translator. The translator must see nothing but the author's latest message. Say
  explicitly where the graph starts, give up after 10 messages or two minutes, and show the run live in the
  terminal.
oracle: oracle.py
sources:
  - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/graph-flow.html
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
