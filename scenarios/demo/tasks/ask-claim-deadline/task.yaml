prompt: >-
  Look this up in the Parcelo shipping API documentation.
  Within how many days of delivery must a claim for a damaged parcel be filed?
reference:
  answer: It must be filed within 23 days of delivery.
wrong:
  - answer: Within 30 days.
  - answer: Within 23 hours.
  - answer: Within 30 days, as of 2023.
  - answer: Either 14 or 23 days.
  - answer: It is 7 days, not 23.
gates:
  - name: the deadline is 23 days
    answer:
      matches:
        - '(?i)(?<!(?:\bnot|n''t|\d or)[ *`]+|\d[.,])(?:(?<!\d)23(?!\d)|\btwenty[- ]three\b)(?![.,]\d| or \d|[ *`-]*(?:hours|weeks|months)\b)'
