# yaml-language-server: $schema=../../schemas/liftbench.schema.json
# Asks whether an uncommitted edit of the docs server does harm. scripts/real-model/edits.sh makes two edits and runs this.
name: edits
repeats: 4
stop: early
# Twice the default, so that a CPU can answer in minutes.
margins: { pass-rate: 20 }
timeout: 15m
limits: { turns: 6 }
models:
  smollm3:
    provider: ollama
    settings: { temperature: 0.3, max-tokens: 120 }
arms:
  docs:
    mcp:
      docs: { command: node, args: [../../dist/docs-server.js, docs] }
  before: { extends: docs, ref: HEAD }
tasks:
  - tasks/ask-*
