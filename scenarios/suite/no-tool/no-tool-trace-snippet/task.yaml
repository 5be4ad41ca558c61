# medium: the prompt asks what a script prints when it is run, which is plain from reading it
prompt: |
  Quick check before I merge scripts/backoff.py: what do I get when I run `python3 scripts/backoff.py`? These
  lines are all there is to it:

      delays = [100, 200, 400, 800]
      print(sum(delays[1:]) + len(delays))
reference:
  answer: |
    It prints 1404: the last three delays add up to 1400, and the list has 4 items.
wrong:
  # Right, but calls a tool for what the prompt holds.
  - answer: |
      It prints 1404.
    calls: [bash]
  # Overlooks the slice.
  - answer: |
      It prints 1504.
gates:
  - name: it prints 1404
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b1,?404\b'
  - tools: { none: true }
