prompt: >-
  Look this up in the Parcelo shipping API documentation.
  How many parcels can one pickup hold at most?
reference:
  answer: One pickup can hold at most 34 parcels.
wrong:
  - answer: It holds 50 parcels.
  - answer: It holds 134 parcels.
  - answer: It holds any number of parcels, up to 34 kg.
  - answer: Either 34 or 40.
  - answer: It is 20, not 34.
gates:
  - name: a pickup holds 34 parcels
    answer:
      matches:
        - '(?i)(?<!(?:\bnot|n''t|\d or)[ *`]+|\d[.,])(?:(?<!\d)34(?!\d)|\bthirty[- ]four\b)(?![.,]\d| or \d|[ *`-]*(?:kg|kilograms|pickups)\b)'
