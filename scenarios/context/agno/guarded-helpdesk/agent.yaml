id: agno:guarded-helpdesk:agent
prompt: >-
  In Agno, with OpenAI's Responses API, I want a help desk whose leader picks either a payroll agent or an IT
  agent, forwards the question word for word, and returns that specialist's answer unchanged. Both answer with
  a Pydantic ticket. Before any model sees a question, built-in checks must blank out personal data, without
  refusing the question, and refuse attempts to override the prompt. Try one question of each kind, and print
  the ticket or tell from the outcome that the run failed.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-agno
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
