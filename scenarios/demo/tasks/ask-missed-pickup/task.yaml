prompt: >-
  Look this up in the Parcelo shipping API documentation.
  Which status does a pickup get if the courier finds nobody at the address?
reference:
  answer: It gets the status `door_unmet`.
wrong:
  - answer: It gets the status `missed`.
  - answer: It gets the status `unmet`.
  - answer: It is `failed`, not `door_unmet`.
gates:
  - name: the status is door_unmet
    answer:
      matches:
        - '(?i)(?<!(?:\bnot|n''t)[ *`"'']+)\bdoor(?:\\?_|[- ])unmet(?![a-z\d])'
