id: langgraph:fork-history:agent
prompt: >-
  My LangGraph pipeline in Python picks a discount and then runs a nested graph that prices an order. After
  one full run, with every step saved in memory before the next begins, I want to look through the thread's
  past, find the moment just before pricing, and branch from there with another discount, recorded as if the
  discount node had written it. Run only the rest of that branch, printing the state changes as they happen,
  including those inside the nested graph. No language model is involved.
  Write the program as main.py.
oracle: oracle.py
fixture: ../../../../fixtures/context-langgraph
setup: python3 -m venv .venv && .venv/bin/pip install --quiet --no-compile -r requirements.txt
hidden: ../hidden
gates:
  - run: sh typecheck.sh main.py
  - context: { file: main.py }
