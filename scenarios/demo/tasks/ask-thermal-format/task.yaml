prompt: >-
  Look this up in the Parcelo shipping API documentation.
  Which label format do I set for a thermal printer?
reference:
  answer: Set the format to `strip-203`.
wrong:
  - answer: Set the format to PDF.
  - answer: Set the format to `strip-2030`.
  - answer: Use ZPL, not `strip-203`.
gates:
  - name: the format is strip-203
    answer:
      matches:
        - '(?i)(?<!(?:\bnot|n''t)[ *`"'']+)\bstrip[-\u2011 ]203(?![a-z\d])'
