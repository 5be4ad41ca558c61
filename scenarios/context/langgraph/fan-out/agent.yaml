id: langgraph:fan-out:agent
prompt: >-
  With LangGraph for Python, I need to count the words in a list of files whose length is known only at run
  time: one parallel branch per file, with the counts merged and then summed by a last node. The counting node
  should be tried up to four times on an OSError, and its results reused from memory for five minutes. It also
  emits a progress note of my own. While the graph runs, print those notes and each node's changes to the
  state.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-langgraph
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
