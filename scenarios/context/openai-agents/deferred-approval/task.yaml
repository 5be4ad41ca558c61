id: openai-agents:deferred-approval
prompt: >-
  Using the OpenAI Agents SDK for Python, my agent has a Python function that cancels subscriptions, and it
  may only run once a person agrees. When the run pauses for that, write it to a file and exit. When the
  script starts again and finds the file, it restores the run, shows each pending call with its arguments,
  asks yes or no, and carries on. A refusal should tell the model why in my own words. It must cope with
  pausing more than once, and print the answer at the end.
oracle: oracle.py
sources:
  - https://openai.github.io/openai-agents-python/human_in_the_loop/
  - https://openai.github.io/openai-agents-python/tools/
vars:
  package: openai-agents
  language: python
  registry: py_pi
  context7-id: /openai/openai-agents-python
  docs-url: https://openai.github.io/openai-agents-python/
gates:
  - context: { max-tokens: 20000 }
