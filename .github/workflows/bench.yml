# liftbench benches itself: the demo, on its simulated model, through the reusable workflow.
name: bench

on:
  pull_request:
  schedule:
    - cron: "17 2 * * *"

permissions: {}

jobs:
  demo:
    # The most that the called workflow's jobs take. Those that run the agent can only read.
    permissions:
      contents: read
      actions: read # earlier scheduled runs
      checks: write # the check run
      issues: write # the issue about a regression
      pull-requests: write # the comment
    uses: ./.github/workflows/liftbench.yml
    with:
      config: scenarios/demo/liftbench.yaml
      shards: 2
      fail-on: worse,inconclusive
