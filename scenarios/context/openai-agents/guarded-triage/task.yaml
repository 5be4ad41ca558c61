id: openai-agents:guarded-triage
prompt: >-
  With the OpenAI Agents SDK for Python, I want a triage agent that can transfer the conversation to a billing
  agent. The model must give a typed reason for the transfer, which my callback logs, and billing must not see
  earlier tool calls. Add the SDK's recommended wording about transfers to the triage prompt. A check must
  finish before the triage agent starts, and block any request that holds a card number; catch that case and
  print what the check found. Otherwise print the answer and which agent gave it.
oracle: oracle.py
sources:
  - https://openai.github.io/openai-agents-python/handoffs/
  - https://openai.github.io/openai-agents-python/guardrails/
  - https://openai.github.io/openai-agents-python/agents
vars:
  package: openai-agents
  language: python
  registry: py_pi
  context7-id: /openai/openai-agents-python
  docs-url: https://openai.github.io/openai-agents-python/
gates:
  - context: { max-tokens: 20000 }
