id: agno:confirmed-action
prompt: >-
  With Agno and OpenAI's Responses API, I want an agent that can delete backups through a Python function, but
  only after I agree in the terminal. Show me each pending call's name and arguments, let me allow or refuse
  it, and carry on with the same run, however often it pauses. The function also appends the backup's name to
  a list that belongs to the conversation, starts empty and is kept in a SQLite file. At the end, print the
  answer and read that list back.
oracle: oracle.py
sources:
  - https://docs.agno.com/hitl/user-confirmation
  - https://docs.agno.com/state/overview.md
  - https://docs.agno.com/memory/working-with-memories/sqlite-memory
vars:
  package: agno
  language: python
  registry: py_pi
  context7-id: /agno-agi/agno
  docs-url: https://docs.agno.com
gates:
  - context: { max-tokens: 20000 }
