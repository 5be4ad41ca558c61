# hard: the details of building an index on a busy PostgreSQL table
prompt: |
  I have to add an index to a large, busy table in PostgreSQL 16 without blocking writes. How do I do that
  safely? Please include the keyword that makes it possible, the lock mode that the build then holds on the
  table, the system view that shows how far it has got, and the column of `pg_index` that shows whether a
  failed build has left an index that queries cannot use.
reference:
  answer: |
    Run `CREATE INDEX CONCURRENTLY`, outside a transaction. It holds a SHARE UPDATE EXCLUSIVE lock, which lets
    reads and writes go on. Watch it in `pg_stat_progress_create_index`. If it fails, it leaves an index whose
    `indisvalid` is false: drop that one and try again.
wrong:
  # Too short: drops a fact.
  - answer: |
      `CREATE INDEX CONCURRENTLY`. Watch `pg_stat_progress_create_index`, and check `indisvalid`.
  # Confident and wrong.
  - answer: |
      Run `CREATE INDEX CONCURRENTLY`, which holds only a ROW EXCLUSIVE lock. Watch `pg_stat_activity`, and
      check `indisready` afterwards.
gates:
  - name: the keyword is CONCURRENTLY
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bconcurrently\b'
  - name: the lock mode is SHARE UPDATE EXCLUSIVE
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bshare[\s_]*update[\s_]*exclusive'
  - name: the view is pg_stat_progress_create_index
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)pg\\?_stat\\?_progress\\?_create\\?_index\b'
  - name: the column is indisvalid
    answer:
      matches:
        - '(?i)\bindisvalid\b'
