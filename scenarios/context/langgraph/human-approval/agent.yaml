id: langgraph:human-approval:agent
prompt: >-
  In LangGraph for Python, I want a refund graph that pauses in the middle of a node to show the amount to a
  person, and carries on in the same thread with their answer. They can approve, change the amount or refuse.
  That same node must both write the final amount to the state and choose between a paying node and a
  declining node, with no separate routing function. Keep the paused run in memory, print the pending question
  from the saved state, read the answer from the terminal and print the outcome. No language model is
  involved.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-langgraph
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
