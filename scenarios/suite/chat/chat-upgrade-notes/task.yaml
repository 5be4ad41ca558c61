# easy: a version and a command to read from a short passage
prompt: |
  These are the release notes of a tool that we use:

  This release needs PostgreSQL 14 or later. Before you start it, run the command tally migrate.
  The about page has a new font.

  Walk me through the upgrade. Which version of PostgreSQL do I need at least, and which command must I run
  before I start it?
reference:
  answer: |
    Make sure that you have PostgreSQL 14 or later, then run `tally migrate` before you start the new release.
wrong:
  # Too short: drops a fact.
  - answer: |
      Run `tally migrate`.
  # Confident and wrong.
  - answer: |
      You need PostgreSQL 12 or later, and you must run `tally upgrade` first.
  # Copies the passage.
  - answer: |
      This release needs PostgreSQL 14 or later. Before you start it, run the command tally migrate.
      The about page has a new font.
# The second expression of each gate rejects a copy of the passage, down to its irrelevant last sentence.
gates:
  - name: it needs PostgreSQL 14
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)(?<![\d.])14(?!\d)'
        - '(?<![\s\S])(?![\s\S]*the\s+command\s+tally\s+migrate\.\s+The\s+about\s+page\s+has\s+a\s+new\s+font)'
  - name: the command is tally migrate
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)tally\s+migrate'
        - '(?<![\s\S])(?![\s\S]*the\s+command\s+tally\s+migrate\.\s+The\s+about\s+page\s+has\s+a\s+new\s+font)'
