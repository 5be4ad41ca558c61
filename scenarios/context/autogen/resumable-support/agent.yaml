id: autogen:resumable-support:agent
prompt: >-
  I am building a support desk with AutoGen's AgentChat and an OpenAI model. A front-desk agent and a returns
  agent pass control to each other by themselves, and either can pass it to the customer, which ends the
  process, as do 12 messages in a row. Each start of the script takes the customer's next line from the
  command line, restores the whole team from a JSON file, gives the line to the agent that asked for it, shows
  the exchange live and writes the file again. The model must never request two transfers at once.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-autogen
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
