prompt: >-
  Implement `webhookHeaders` in `src/auth.js` for the Parcelo shipping API.
  It gives the headers that authenticate a request to register a webhook.
fixture: ../../../../fixtures/parcelo-auth
hidden: hidden
reference: solution.patch
gates:
  - run: node check.js
  - unchanged: [package.json]
