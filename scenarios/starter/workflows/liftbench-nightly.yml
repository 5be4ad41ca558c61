name: liftbench nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  bench:
    concurrency: liftbench-nightly
    # The most that the called workflow's jobs take. Those that run the agent can only read.
    permissions:
      contents: read
      actions: read # earlier scheduled runs
      checks: write # the check run
      issues: write # the issue about a regression
      pull-requests: write # the comment
    uses: ./.github/workflows/liftbench.yml
