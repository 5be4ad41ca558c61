id: langgraph:user-memory:agent
prompt: >-
  I have a LangGraph chat graph in Python, on the library's ready-made chat state. When a message starts with
  "remember", a node should save the rest as a fact about the user, and every reply should list up to five of
  that user's facts, even in another thread. The user's id is given with each call as a typed object and is
  not part of the state. Each thread also keeps its own history, from which a second node deletes all but the
  last four messages. Keep everything in memory, use no language model, and show it with two threads.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-langgraph
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
