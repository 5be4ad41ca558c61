# medium: move four callers to an API whose counting, units, defaults and errors all differ a little
prompt: |
  `retry` in src/util/retry.ts has been deprecated for long enough. Move its remaining callers to `attempt` from
  src/util/attempt.ts, and delete retry.ts. Each of those modules should import `attempt` and call it itself: no
  compatibility wrapper, please. Leave attempt.ts as it is.

  This must be invisible from outside. For any arguments, and however the other side responds, each function should
  send the same calls, pause for the same times, and return or throw the same thing as it does now.
fixture: ../../../../fixtures/ts-jobs
requires: [node, npm]
setup: npm ci
ignore: [build/]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/keeps-the-default-delay-cap.patch
  - wrong/counts-from-one.patch
  - wrong/throws-the-first-error.patch
  - wrong/swallows-a-failed-webhook.patch
  - wrong/only-moves-the-old-helper.patch
gates:
  - name: compiles and passes the hidden tests
    run: |
      node_modules/.bin/tsc -p acceptance
      node --test build/acceptance/retries.test.js
  - file: { path: src/util/retry.ts, exists: false }
  - unchanged: [src/util/attempt.ts]
  - file: { path: src/outbound/webhooks.ts, includes: [util/attempt.js], matches: ['\battempt(<.*>)?\('] }
  - file: { path: src/outbound/backup.ts, includes: [util/attempt.js], matches: ['\battempt(<.*>)?\('] }
  - file: { path: src/outbound/mirrors.ts, includes: [util/attempt.js], matches: ['\battempt(<.*>)?\('] }
  - file: { path: src/outbound/probe.ts, includes: [util/attempt.js], matches: ['\battempt(<.*>)?\('] }
quality:
  regression: node_modules/.bin/tsc && node --test build/test/*.test.js
