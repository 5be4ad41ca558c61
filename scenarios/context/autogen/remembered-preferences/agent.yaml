id: autogen:remembered-preferences:agent
prompt: >-
  I want one AutoGen AgentChat agent, on an OpenAI model, that plans dinners. Before each answer it is given
  the household's dietary facts, kept as plain text in the library's simplest built-in store. The model sees
  only the last six messages of the conversation. Every answer is a Pydantic object with a dish and a shopping
  list. Ask for two dinners, print the typed fields of each, and write the agent's conversation to a JSON file
  from which it could be restored.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-autogen
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
