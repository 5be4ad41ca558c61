# Does a skill that shortens answers save tokens without losing facts?
# MODEL=NAME MODEL_URL=URL liftbench run -c scenarios/terse
name: terse
timeout: 5m
limits: { turns: 4 }
models:
  local: { base-url: "${MODEL_URL:-http://127.0.0.1:8000/v1}", model: "${MODEL}" }
arms:
  baseline: {}
  # The model sees the skill's description, and must choose to load it.
  skill: { skills: [skills/terse] }
  # The same words, always in the system prompt.
  pasted: { instructions: skills/terse/SKILL.md }
tasks:
  - builtin:chat
