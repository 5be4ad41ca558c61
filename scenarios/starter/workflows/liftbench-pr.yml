name: liftbench on pull requests

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]

permissions: {}

jobs:
  bench:
    if: github.event.action != 'labeled' || github.event.label.name == 'liftbench'
    concurrency:
      group: liftbench-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    # The most that the called workflow's jobs take. Those that run the agent get only contents: read.
    permissions:
      contents: read
      actions: read # earlier scheduled runs
      checks: write # the check run
      issues: write # the issue about a regression
      pull-requests: write # the comment
    uses: ./.github/workflows/liftbench.yml
    with:
      # A fork runs only when a maintainer adds the label "liftbench", and only the commit that they saw.
      allow-fork: ${{ github.event.action == 'labeled' }}
