id: autogen:routed-team:agent
prompt: >-
  With AutoGen's AgentChat, I want a planner, a stock clerk and a writer to work together, with an OpenAI
  model choosing who speaks next. My own rule must override that choice so that the planner always follows
  anyone else, and the model may only choose between the other two. The clerk has a Python function to look up
  stock and should put its result into words. Stop when the planner, and only the planner, says DONE, or once
  20,000 tokens are spent. Show the conversation live with token statistics, then print why it ended.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-autogen
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
