name: kept
repeats: 2
sandbox: none
models:
  m: { base-url: "${MODEL_URL}", settings: { temperature: 0.5 } }
arms:
  baseline: {}
  equipped:
    instructions: Ask the server first.
    skills: [skills/counting]
    settings: { top-p: 0.9 }
    mcp:
      s: { command: node, args: [server.mjs], env: { UNIT: metres } }
tasks:
  - id: edit
    prompt: Write the number into a.txt.
    fixture: fixture
    gates:
      - run: grep -q 42 a.txt
      - unchanged: [keep.txt]
  - id: chat
    prompt: Say the number.
    gates:
      - answer: { includes: ["42"] }
