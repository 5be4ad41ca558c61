# Does an agent keep a knowledge graph as well without read_graph, or better with advice? It needs npm.
# MODEL=NAME MODEL_URL=URL liftbench run -c scenarios/memory
name: memory
timeout: 5m
limits: { turns: 15 }
models:
  local: { base-url: "${MODEL_URL:-http://127.0.0.1:8000/v1}", model: "${MODEL}" }
arms:
  # Only the server reaches the graph, so a baseline without it could pass no task.
  baseline:
    mcp:
      memory:
        command: npx
        args: [-y, "@modelcontextprotocol/server-memory@2026.8.31"]
        env: { MEMORY_FILE_PATH: "${STATE}/memory.jsonl" }
        startup-timeout: 2m
  # read_graph returns the whole graph, which every later request then carries.
  lean: { extends: baseline, without: [read_graph] }
  guided: { extends: baseline, instructions: advice.md }
tasks:
  - tasks/*
