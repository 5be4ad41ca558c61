prompt: >-
  Look this up in the Parcelo shipping API documentation.
  For up to how many euros is a parcel insured at no charge?
reference:
  answer: Every parcel is insured for up to €165.
wrong:
  - answer: It is insured for up to 100 euros.
  - answer: It is insured for up to 1,165 euros.
  - answer: It is insured for up to $165.
  - answer: Either 165 or 200 euros.
  - answer: It is €50, not €165.
gates:
  - name: the cover is 165 euros
    answer:
      matches:
        - '(?i)(?<!(?:\bnot|n''t|\d or)[ *`€]+|\d[.,]?|\$)(?:165(?:[.,]00)?(?!\d)|\b(?:one|a) hundred (?:and )?sixty[- ]five\b)(?![.,]\d| or €?\d|[ *`-]*(?:dollars|cents)\b)'
