# The whole built-in suite, to prove it sound: liftbench check --offline -c scenarios/suite
name: suite
concurrency: 2
models:
  local: { base-url: "${MODEL_URL:-http://127.0.0.1:8000/v1}", model: "${MODEL}" }
tasks:
  - builtin:all
