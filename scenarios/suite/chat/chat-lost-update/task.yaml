# medium: the headers and status code of a conditional HTTP request
prompt: |
  Two clients of our REST API can read the same record and then overwrite each other's changes. How does
  standard HTTP prevent that, without relying on dates? Please name the response header that carries the
  record's version, the request header that a client sends with its PUT, the numeric status code for when that
  version is out of date, and the prefix that marks a version as weak.
reference:
  answer: |
    Send an `ETag` with each record. The client repeats it in `If-Match` on its PUT, and if the record has
    changed since, the server answers 412 Precondition Failed, and the client reads it again. A weak tag
    starts with `W/`, and never satisfies that comparison, so use strong ones.
wrong:
  # Too short: drops a fact.
  - answer: |
      `ETag`, `If-Match`, 412.
  # Confident and wrong.
  - answer: |
      Send an `ETag`, and have the client repeat it in `If-None-Match`. A stale one gives 409 Conflict. Weak
      tags start with `W/`.
gates:
  - name: the version is in ETag
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bE-?Tags?\b'
  - name: the client sends If-Match
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bIf[-\u2011]Match\b'
  - name: a stale version gives 412
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b412\b'
  - name: a weak version starts with W/
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\bW/'
