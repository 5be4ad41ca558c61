# medium: a signal, a field, a flag and an exit code
prompt: |
  My Docker container keeps dying with exit code 137. What is going on, and how do I look into it? Please
  include the name of the signal behind that code, the field in the output of `docker inspect` that tells
  whether it ran out of RAM, the flag of `docker run` that sets how much RAM it may use, and the exit code
  that I would see after a segmentation fault instead.
reference:
  answer: |
    137 is 128 + 9: the process was ended by SIGKILL, most often by the kernel for lack of memory. `docker
    inspect` shows `State.OOMKilled` as true in that case. Raise the limit with `--memory`, as in `docker run
    --memory 2g`. A segmentation fault is signal 11, so it would give 139.
wrong:
  # Too short: drops a fact.
  - answer: |
      SIGKILL. Check `State.OOMKilled`, and raise `--memory`.
  # Confident and wrong.
  - answer: |
      137 means SIGTERM, not SIGKILL. Check `State.OOMKilled` and raise `--memory`. A segmentation fault gives
      139.
gates:
  - name: 137 means SIGKILL
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b(?:SIGKILL|[Ss]igkill|KILL)\b'
  - name: the field is OOMKilled
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\bOOMKilled\b'
  - name: the flag is --memory or -m
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)(?<![\w-])(?:--memory|-m)(?![A-Za-z-])'
  - name: a segmentation fault gives 139
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b139\b'
