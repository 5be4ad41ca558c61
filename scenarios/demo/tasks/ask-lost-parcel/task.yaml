prompt: >-
  Look this up in the Parcelo shipping API documentation.
  To which town do I address a test shipment to simulate a lost parcel?
reference:
  answer: Address it to the town of Quillmere.
wrong:
  - answer: Address it to Nowhere.
  - answer: Address it to Quillmore.
  - answer: Address it to Lostville, not Quillmere.
gates:
  - name: the town is Quillmere
    answer:
      matches:
        - '(?i)(?<!(?:\bnot|n''t)[ *`"'']+)\bQuillmere(?![a-z\d])'
