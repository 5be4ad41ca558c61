id: openai-agents:streamed-chat:agent
prompt: >-
  I want a terminal chat on the OpenAI Agents SDK for Python whose history survives restarts in a local
  database file, through the SDK's own support. Print the reply token by token, and a line with the result
  each time the agent's Python function for parcel tracking returns. Typing "wipe" empties the history, and
  "undo" removes its latest entry. Allow at most five model calls per reply. In the OpenAI dashboard, the
  replies should be named "Parcel chat" and linked by the conversation's id, with the inputs and outputs of
  models and functions left out.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-openai-agents
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
