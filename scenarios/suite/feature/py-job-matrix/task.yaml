# hard: a dozen stated rules that interact with templates, variables, needs and targets
prompt: |
  We keep copying jobs to run them on several platforms. Please add a build matrix to conveyor:

      "test": {
        "matrix": {"os": ["linux", "mac"], "cc": ["gcc", "clang"]},
        "exclude": [{"os": "mac", "cc": "gcc"}],
        "command": "make test CC={{ matrix.cc }}",
        "needs": ["build"]
      }

  - `load` puts one job for each combination, a variant, in that job's place in `Pipeline.jobs`. The last axis
    varies fastest. A variant's name has the axes in the order written, as in `test[os=linux,cc=gcc]`. Values
    can be any strings, and go into the name as they are.
  - An entry of `exclude` drops each combination that has all of its values. It need not name every axis.
  - `{{ matrix.AXIS }}` works wherever a variable does, and by the same rules (see the README).
  - A template can hold `matrix` and `exclude`, and they are inherited as the README says of keys in general.
  - A need that names a matrix job stands for those of its variants that agree with the needing job on every
    axis that both have, which is all of them if they share none. A need can also be one variant's full name,
    whether or not that agrees. `Job.needs` ends up with full names only, each once, in the order written, and
    the variants that a need stands for are in their own order.
  - As a target of `plan` or `run`, a matrix job's name stands for all its variants, and a full name for one.
  - `load` raises `ConfigError` for: a `matrix` that is not an object or has no axes; an axis that is not a
    non-empty list of distinct strings; an `exclude` without a `matrix`, or that is not a list of non-empty
    objects, or that names an axis or a value that the matrix lacks, or that leaves no variant; and a need
    that stands for no variant. All that is an error today stays one.
  - `load` must not modify the document that it is given.
fixture: ../../../../fixtures/py-conveyor
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/merges-the-templates-axes.patch
  - wrong/needs-every-variant.patch
  - wrong/fills-in-twice.patch
  - wrong/targets-not-expanded.patch
  - wrong/takes-a-string-for-an-axis.patch
gates:
  - run: python3 -m unittest tests.test_build_matrix tests.test_loader tests.test_runner
quality: { regression: python3 -m unittest discover -s tests -t . }
