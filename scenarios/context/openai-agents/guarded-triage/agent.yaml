id: openai-agents:guarded-triage:agent
prompt: >-
  With the OpenAI Agents SDK for Python, I want a triage agent that can transfer the conversation to a billing
  agent. The model must give a typed reason for the transfer, which my callback logs, and billing must not see
  earlier tool calls. Add the SDK's recommended wording about transfers to the triage prompt. A check must
  finish before the triage agent starts, and block any request that holds a card number; catch that case and
  print what the check found. Otherwise print the answer and which agent gave it.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-openai-agents
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
