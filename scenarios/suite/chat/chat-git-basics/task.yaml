# easy: two names that every programmer knows
prompt: |
  I am new to Git. Please explain how to get started: which command creates a new, empty repository in my
  folder, and what is the name of the file that lists the files that Git should ignore?
reference:
  answer: |
    Run `git init` in the folder. Then list what Git should leave alone, one pattern a line, in a file named
    `.gitignore`.
wrong:
  # Too short: drops a fact.
  - answer: |
      Run `git init`.
  # Confident and wrong.
  - answer: |
      Run `git create`, and list the files in `.gitexclude`.
gates:
  - name: git init creates a repository
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bgit\s+init\b'
  - name: the file is .gitignore
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\.gitignore\b'
