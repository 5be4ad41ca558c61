# hard: stale reads with several independent causes, most of them races, over three modules
prompt: |
  Bug report from operations: after a queue's settings are changed, workers sometimes go on getting the old values
  for up to five minutes. It is worst when the service is busy and the store is slow, but we have seen it on an idle
  system too. We have no reliable way to reproduce it.

  What we need from `SettingsService`: once the promise of `update(queue, ...)` has resolved, every `get` that is
  called from then on reflects the change, for that queue and for every queue that inherits from it. A `get` that was
  called earlier may give either the old or the new values.

  The store is easily overloaded, so the cache has to remain as useful as it is now:

  - Settings are still cached for five minutes, also after an update. A read that failed is not cached.
  - Calls of `get` that overlap share one read of the store, unless an update that affects them came in between.
  - An update costs the queues that it doesn't affect nothing: what is cached or being read for them is still used.
  - An update never waits for a read that is under way.

  Keep the constructor and the method signatures of `SettingsService`, and the `SettingsStore` interface.
fixture: ../../../../fixtures/ts-jobs
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/ignores-reads-under-way.patch
  - wrong/misses-grandchildren.patch
  - wrong/invalidates-before-the-write.patch
  - wrong/old-read-evicts-the-new-one.patch
  - wrong/matches-any-prefix.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/stale.test.js build/acceptance/settings.test.js
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
