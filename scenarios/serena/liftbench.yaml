# Do Serena's language-server tools help with renames? It needs Python 3.11 or later, and npm.
# MODEL=NAME MODEL_URL=URL liftbench run -c scenarios/serena
name: serena
repeats: 10
models:
  local: { base-url: "${MODEL_URL:-http://127.0.0.1:8000/v1}", model: "${MODEL}" }
arms:
  baseline: {}
  serena:
    build: sh install.sh
    mcp:
      serena: { command: sh, args: [serve.sh, "${WORKSPACE}"], startup-timeout: 2m }
    ignore: [.serena/]
tasks:
  - builtin:refactor
