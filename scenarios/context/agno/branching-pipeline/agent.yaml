id: agno:branching-pipeline:agent
prompt: >-
  I need a fixed pipeline in Agno, with OpenAI's Responses API. Two agents list a proposal's benefits and its
  risks at the same time. A plain Python function fetches both results by name and joins them. An editor then
  shortens the text repeatedly, each round working on the last round's result, until it is under 80 words or
  three rounds have passed. Last, a lawyer agent adds a disclaimer, but only if the original request mentions
  a contract. Show the run in the terminal as it happens.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-agno
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
