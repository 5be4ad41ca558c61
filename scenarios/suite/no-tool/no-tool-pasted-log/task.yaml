# medium: the prompt asks to search a log, but holds all of it
prompt: |
  Grep /var/log/shop/access.log for the requests that ended in a server error, and tell me how many
  milliseconds they took in total. Here is everything that is in it:

      09:14:02 GET  /cart      status=200 ms=31
      09:14:05 POST /checkout  status=502 ms=1200
      09:14:09 GET  /item/500  status=404 ms=12
      09:14:11 GET  /search    status=200 ms=503
      09:14:16 POST /checkout  status=500 ms=85
reference:
  answer: |
    Two requests ended in a server error, both to /checkout. They took 1200 + 85 = 1285 ms.
wrong:
  # Right, but calls a tool for what the prompt holds.
  - answer: |
      They took 1285 ms in total.
    calls: [grep]
  # Counts every line with a number in the 500s.
  - answer: |
      They took 1800 ms in total.
gates:
  - name: the server errors took 1285 ms
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b1(?:[,.\s]|\{,\})?285(?!\d)'
  - tools: { none: true }
