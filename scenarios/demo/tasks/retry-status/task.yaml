prompt: >-
  Implement `isRetryable` in `src/retries.js` for the Parcelo shipping API.
  It says whether a request may be retried after an HTTP status.
fixture: ../../../../fixtures/parcelo-retries
hidden: hidden
reference: solution.patch
gates:
  - run: node check.js
  - unchanged: [package.json]
