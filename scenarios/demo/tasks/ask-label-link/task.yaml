prompt: >-
  Look this up in the Parcelo shipping API documentation.
  For how many minutes does the download link of a label stay valid?
reference:
  answer: The link stays valid for 47 minutes.
wrong:
  - answer: It is valid for 60 minutes.
  - answer: It is valid for 47 hours.
  - answer: It is valid for 470 minutes.
  - answer: Either 30 or 47 minutes.
  - answer: It is 15 minutes, not 47.
gates:
  - name: the link is valid for 47 minutes
    answer:
      matches:
        - '(?i)(?<!(?:\bnot|n''t|\d or)[ *`]+|\d[.,])(?:(?<!\d)47(?!\d)|\bforty[- ]seven\b)(?![.,]\d| or \d|[ *`-]*(?:seconds|hours|days)\b)'
