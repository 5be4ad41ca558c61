id: agno:confirmed-action:agent
prompt: >-
  With Agno and OpenAI's Responses API, I want an agent that can delete backups through a Python function, but
  only after I agree in the terminal. Show me each pending call's name and arguments, let me allow or refuse
  it, and carry on with the same run, however often it pauses. The function also appends the backup's name to
  a list that belongs to the conversation, starts empty and is kept in a SQLite file. At the end, print the
  answer and read that list back.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-agno
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
