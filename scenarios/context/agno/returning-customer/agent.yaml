id: agno:returning-customer:agent
prompt: >-
  I am writing a travel assistant with Agno, OpenAI's Responses API and a SQLite file. After every exchange it
  should automatically note lasting facts about the traveller, using a cheaper model that is told to note only
  travel preferences. Within one conversation it sees the last three exchanges and keeps a running digest.
  Show a fact from one conversation being used in another by the same traveller, with replies written to the
  terminal as they arrive. Then print the stored facts and the first conversation's digest.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-agno
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
