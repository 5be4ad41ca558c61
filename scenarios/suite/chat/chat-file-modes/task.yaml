# medium: Unix permissions, with a special bit and a umask
prompt: |
  A shared folder on our Linux server shows as `drwxr-s---`, and my umask is 027. Could you explain these
  permissions to me? I want to know the folder's full mode in octal, what the bit shown as `s` is called, and
  the octal mode that a new file gets when I make it there with `touch`. There are no ACLs.
reference:
  answer: |
    The mode is 2750: everything for the owner, reading and entering for the group, and nothing for others.
    The `s` is the setgid bit, which gives new files the folder's group. `touch` asks for 666, and a umask of
    027 leaves 640.
wrong:
  # Too short: drops a fact.
  - answer: |
      2750, setgid.
  # Confident and wrong.
  - answer: |
      The mode is 4750, and the `s` is the setuid bit. A new file gets 640.
gates:
  - name: the mode is 2750
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b(?:0o?)?2750\b'
  - name: the bit is setgid
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)\b(?:set[- \u2011]?gid|sgid|s_isgid|set[- \u2011]group[- \u2011]?id)'
  - name: a new file gets 640
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b(?:0o?)?640\b'
