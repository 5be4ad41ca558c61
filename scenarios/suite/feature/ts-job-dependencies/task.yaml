# hard: dependencies between jobs, which touch retries, events, pruning and snapshots
prompt: |
  We need jobs that wait for other jobs: `queue.add(name, { after: [id, ...] })`.

  - There are two new states, `blocked` and `skipped`, and `counts()` reports them like the others.
  - A job is `blocked` until every job in its `after` is done, and then becomes `waiting`. Its `delay` counts from
    that moment. If they are all done when it is added, it is `waiting` from the start.
  - A job is `skipped` instead as soon as one of them is failed (out of tries), cancelled or skipped, which may
    already be so when it is added.
  - A blocked job can be cancelled, and then stays cancelled whatever happens. Cancelling or reviving a skipped job
    throws `JobStateError`.
  - Reviving a failed job makes the jobs that were skipped because of it, directly or not, `blocked` again, except
    for those that still have another reason to be skipped.
  - An id in `after` that the queue doesn't know throws `UnknownJobError` and changes nothing, not even the next id.
    An id may be listed twice. What the caller does with the array afterwards has no effect.
  - When a call changes the states of other jobs, each of those gets one event, whose `type` is its new state:
    `waiting`, `skipped` or `blocked`. These come after the call's own event, in the order in which the jobs were added.
    All the states have changed before the first listener is called. `add` sends only `added`, as it does now.
  - `prune()` still forgets every done or cancelled job, and no others. It must make no difference to what later
    happens to the jobs that remain.
  - All of this has to survive `snapshot()` and `Queue.restore()`, and snapshots written by today's code must still load.

  Jobs without `after` behave as they do now.
fixture: ../../../../fixtures/ts-jobs
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/pruned-job-counts-as-done.patch
  - wrong/emits-before-all-states-change.patch
  - wrong/delay-is-lost-in-snapshots.patch
  - wrong/skips-only-direct-dependents.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/dependencies.test.js build/acceptance/queue.test.js
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
