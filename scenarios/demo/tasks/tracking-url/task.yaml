prompt: >-
  Implement `trackingUrl` in `src/links.js` for the Parcelo shipping API.
  It gives the public tracking page of a shipment.
fixture: ../../../../fixtures/parcelo-links
hidden: hidden
reference: solution.patch
gates:
  - run: node check.js
  - unchanged: [package.json]
