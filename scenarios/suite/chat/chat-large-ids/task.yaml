# medium: the limit of exact integers in JavaScript
prompt: |
  Our API sends 64-bit ids as JSON numbers, and in the browser their last digits come out wrong. Why is that,
  and what can we do? Please name the standard that defines JavaScript's number format, give the largest safe
  integer with all its digits and the constant that holds it, and name the built-in numeric type that can hold
  such ids exactly.
reference:
  answer: |
    A JavaScript number is an IEEE 754 double, with 53 bits of precision, so `JSON.parse` rounds larger
    integers. The largest safe one is 9007199254740991, or `Number.MAX_SAFE_INTEGER`. Send the ids as strings,
    and turn them into `BigInt` values if you must calculate with them.
wrong:
  # Too short: drops a fact.
  - answer: |
      IEEE 754 doubles are exact only up to `Number.MAX_SAFE_INTEGER`. Use `BigInt`.
  # Confident and wrong.
  - answer: |
      Numbers follow IEEE 754, and are safe up to `Number.MAX_SAFE_INTEGER`, which is 9007199254740992. Use
      `BigInt`.
gates:
  - name: numbers follow IEEE 754
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\b(?:IEEE[\s\u2011-]*(?:Std\.? |Standard )?754|IEC[\s-]*60559)|\bIEEE\b.{0,60}\b754\b'
  - name: the largest safe integer is 9007199254740991
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b9[,_\s]?007[,_\s]?199[,_\s]?254[,_\s]?740[,_\s]?991(?!\d)'
  - name: the constant is Number.MAX_SAFE_INTEGER
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)MAX\\?_SAFE\\?_INTEGER'
  - name: BigInt holds them exactly
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bBigInts?\b'
