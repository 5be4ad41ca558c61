id: autogen:review-graph:agent
prompt: >-
  In AutoGen's AgentChat, with an OpenAI model, I need agents to run along a fixed directed graph. An author
  drafts a release note and a reviewer checks it. The draft goes back to the author until the reviewer says
  APPROVED, and then on to a translator. The translator must see nothing but the author's latest message. Say
  explicitly where the graph starts, give up after 10 messages or two minutes, and show the run live in the
  terminal.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-autogen
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
