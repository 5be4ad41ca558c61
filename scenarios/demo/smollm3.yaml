# yaml-language-server: $schema=../../schemas/liftbench.schema.json
# The demo on SmolLM3-3B, sized for a CPU. scripts/real-model/demo.sh serves the model and runs this.
name: demo
repeats: 2
timeout: 15m
limits: { turns: 6 }
models:
  smollm3:
    provider: ollama
    # Above zero, so that repeats are not copies.
    settings: { temperature: 0.3, max-tokens: 120 }
arms:
  baseline: {}
  docs:
    mcp:
      docs: { command: node, args: [../../dist/docs-server.js, docs] }
tasks:
  - tasks/*
