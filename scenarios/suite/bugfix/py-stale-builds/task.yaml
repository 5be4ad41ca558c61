# hard: one stated rule, broken by five faults, of which the report shows two
prompt: |
  Bug report: conveyor has twice let us ship a stale build.

  1. `package` needs `compile`. After a full run I edited a source file, ran `conveyor run compile`, and later
     `conveyor run package`. It said that `package` was cached, and the archive held the old binary.
  2. After a good run I broke a source file. `compile` failed and left half an output behind. I undid my edit
     and ran it again, and `compile` was "cached".

  I doubt that these are the only ways, and a colleague has also seen a job executed for no reason. This is the
  rule that we want. Without `--force`, a job that has `inputs` and is not blocked is cached if, and only if,
  all of these hold when its turn comes:

  - Its most recent execution succeeded. One that was cut short, as by Ctrl-C, did not.
  - Its command, its `env`, and the paths and contents of its input files are what they were when that
    execution began.
  - None of the jobs in its `needs` has been executed since, in this run or any other.

  Please make conveyor keep that rule in every case. Keep the signature and the results of `runner.run`, and
  Ctrl-C must still stop the run. You may change what is in the state file, as long as one left by today's
  version causes nothing worse than executing the jobs once more.
fixture: ../../../../fixtures/py-conveyor
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/fixes-only-the-two-sightings.patch
  - wrong/keeps-digests-for-the-whole-run.patch
  - wrong/saves-only-at-the-end.patch
  - wrong/chains-fingerprints-not-executions.patch
  - wrong/crashes-on-an-old-state-file.patch
gates:
  - run: python3 -m unittest tests.test_rule tests.test_runner
quality: { regression: python3 -m unittest discover -s tests -t . }
