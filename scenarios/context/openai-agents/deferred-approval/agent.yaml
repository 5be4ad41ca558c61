id: openai-agents:deferred-approval:agent
prompt: >-
  Using the OpenAI Agents SDK for Python, my agent has a Python function that cancels subscriptions, and it
  may only run once a person agrees. When the run pauses for that, write it to a file and exit. When the
  script starts again and finds the file, it restores the run, shows each pending call with its arguments,
  asks yes or no, and carries on. A refusal should tell the model why in my own words. It must cope with
  pausing more than once, and print the answer at the end.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-openai-agents
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
