id: agno:guarded-helpdesk
prompt: >-
  In Agno, with OpenAI's Responses API, I want a help desk whose leader picks either a payroll agent or an IT
  agent, forwards the question word for word, and returns that specialist's answer unchanged. Both answer with
  a Pydantic ticket. Before any model sees a question, built-in checks must blank out personal data, without
  refusing the question, and refuse attempts to override the prompt. Try one question of each kind, and print
  the ticket or tell from the outcome that the run failed.
oracle: oracle.py
sources:
  - https://docs.agno.com/teams/delegation
  - https://docs.agno.com/features/sdk/teams
  - https://docs.agno.com/guardrails/overview
  - https://docs.agno.com/guardrails/usage/team/pii-detection.md
vars:
  package: agno
  language: python
  registry: py_pi
  context7-id: /agno-agi/agno
  docs-url: https://docs.agno.com
gates:
  - context: { max-tokens: 20000 }
