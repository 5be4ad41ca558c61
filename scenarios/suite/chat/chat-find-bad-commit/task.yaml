# hard: the less known corners of bisecting in Git
prompt: |
  A test broke somewhere in the last few thousand commits, and some of those commits don't even build. How do
  I get Git to find the culprit unattended? Please include the command that drives the search with my script,
  the exit code by which the script says that a commit can't be tested, the option that keeps the search to
  the main line of merges, and the command that ends the session and takes me back to where I was.
reference:
  answer: |
    Start with `git bisect start --first-parent BAD GOOD`, then run `git bisect run ./check.sh`. The script
    exits with 0 for a good commit, 1 for a bad one, and 125 for one that cannot be tested, such as when the
    build fails. When Git has named the commit, `git bisect reset` takes you back.
wrong:
  # Too short: drops a fact.
  - answer: |
      `git bisect start --first-parent`, then `git bisect run ./check.sh`, then `git bisect reset`.
  # Confident and wrong.
  - answer: |
      Use `git bisect start --no-merges`, then `git bisect run ./check.sh`. Exit with 77 to skip a commit, and
      finish with `git bisect reset`.
gates:
  - name: git bisect run drives the search
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bbisect\s+run\b'
  - name: exit code 125 skips a commit
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b125\b(?![ *`]+(?:means|for|is) (?:bad|good))'
  - name: --first-parent keeps to the main line
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)--first-parent\b'
  - name: git bisect reset ends the session
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bbisect\s+reset\b'
