prompt: >-
  Look this up in the Parcelo shipping API documentation.
  Which prefix does a sandbox key start with?
reference:
  answer: A sandbox key starts with `pzdry_`.
wrong:
  - answer: It starts with `test_`.
  - answer: It starts with `pzdryrun_`.
  - answer: It starts with `sk_`, not `pzdry_`.
gates:
  - name: the prefix is pzdry_
    answer:
      matches:
        - '(?i)(?<!(?:\bnot|n''t)[ *`"'']+)\bpzdry(?![a-z\d])'
