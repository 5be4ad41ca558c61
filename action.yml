name: liftbench
description: Tells you whether an MCP server, skill, prompt or model setting makes your coding agent better.
branding: { icon: bar-chart-2, color: green }

inputs:
  config:
    description: The bench file. The default is liftbench.yaml.
  github-token:
    description: The token for the comment.
    default: ${{ github.token }}
  comment:
    description: Whether to comment on the pull request.
    default: "true"
  upload:
    description: Whether to upload the results as an artifact.
    default: "true"

outputs:
  results:
    description: The folder with run.json, trials.jsonl and the reports.

runs:
  using: node24
  main: dist/action.js
