name: liftbench
description: Tells you whether an MCP server, skill, prompt or model setting makes your coding agent better.
branding: { icon: bar-chart-2, color: green }

inputs:
  mode:
    description: "`all` runs the bench and reports in one job. `plan`, `run` and `report` spread it over a matrix."
    default: all
  config:
    description: The bench file. The default is liftbench.yaml.
  env:
    description: Variables for the bench, as lines of NAME=value.
  fail-on:
    description: Any of `worse`, `not-adopt` and `inconclusive`. An INVALID verdict always fails.
  github-token:
    description: The token for the comment, the check run, the issue, earlier runs and the base commit.
    default: ${{ github.token }}
  comment:
    description: Whether to comment on the pull request.
    default: "true"
  check:
    description: Whether to make a check run on the pull request's head commit.
    default: "true"
  issue:
    description: Whether a scheduled run keeps an issue open while there is a regression.
    default: "true"
  upload:
    description: Whether to upload the results as artifacts.
    default: "true"
  cache:
    description: Whether to cache prepared fixtures and finished trials.
    default: "true"
  allow-fork:
    description: Whether a fork's pull request may run on a self-hosted runner.
    default: "false"
  job-timeout-minutes:
    description: The job's own timeout-minutes. Trials stop in time to be saved before it.
    default: "360"
  split:
    description: For `plan` and `run`. `blocks` gives each job whole blocks; `arms` gives each arm its own jobs.
    default: blocks
  shards:
    description: For `plan`. The number of jobs for each model, or for each model and arm.
    default: "1"
  shard:
    description: For `run`. This job's part, as I/N, from the matrix.

outputs:
  matrix:
    description: From `plan`. A job matrix with `name`, `shard` and `runs-on`. Its `include` can be empty.
  verdict:
    description: ADOPT, SITUATIONAL, SKIP, INCONCLUSIVE or INVALID, for the least favoured arm. Empty with no comparison.
  results:
    description: The folder with run.json, trials.jsonl and the reports.

runs:
  using: node24
  main: dist/action.js
