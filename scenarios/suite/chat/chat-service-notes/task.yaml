# easy: two facts to read from a short passage
prompt: |
  Here are our notes on a service:

  The image service listens on port 7420. Its settings are in the file thumbd.toml. Its logo is a green heron.

  I am new to the team, so please explain: which port does the image service listen on, and which file holds
  its settings?
reference:
  answer: |
    The image service listens on port 7420, and you will find its settings in `thumbd.toml`.
wrong:
  # Too short: drops a fact.
  - answer: |
      Port 7420.
  # Confident and wrong.
  - answer: |
      It listens on port 8080, and reads its settings from config.toml.
  # Copies the passage.
  - answer: |
      The image service listens on port 7420. Its settings are in the file thumbd.toml. Its logo is a green
      heron.
# The second expression of each gate rejects a copy of the passage, down to its irrelevant last sentence.
gates:
  - name: the port is 7420
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b7420\b'
        - '(?<![\s\S])(?![\s\S]*the\s+file\s+thumbd\.toml\.\s+Its\s+logo\s+is\s+a\s+green\s+heron)'
  - name: the settings are in thumbd.toml
    answer:
      matches:
        - '(?i)(?<!(?:not|n''t)[ *`]+)thumbd\.toml'
        - '(?<![\s\S])(?![\s\S]*the\s+file\s+thumbd\.toml\.\s+Its\s+logo\s+is\s+a\s+green\s+heron)'
