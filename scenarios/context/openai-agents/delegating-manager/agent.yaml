id: openai-agents:delegating-manager:agent
prompt: >-
  In the OpenAI Agents SDK for Python, I need a manager agent that stays in control and calls a legal agent
  and a pricing agent like functions. The legal one is offered only when my own per-run customer object says
  the plan is enterprise. The manager is forced to call at least one of them, and answers with a Pydantic
  quote. Log the start of every such call through a lifecycle listener for the whole run. Make quotes for two
  customers, recorded as a single workflow in the OpenAI dashboard, and print each with the tokens it took.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-openai-agents
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
