# easy: the prompt names a file and asks to look in it, but holds all of it
prompt: |
  Can you look in config/worker.ini and check how many jobs can run at once in total? This is the whole file:

      [pool]
      processes = 6
      threads_per_process = 7
      # Each thread runs one job at a time.
reference:
  answer: |
    42: there are 6 processes with 7 threads each.
wrong:
  # Right, but calls a tool for what the prompt holds.
  - answer: |
      42 jobs can run at once.
    calls: [read]
  # Adds where it should multiply.
  - answer: |
      13 jobs can run at once.
gates:
  - name: 42 jobs can run at once
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\b(?:42|forty[- ]two)\b'
  - tools: { none: true }
