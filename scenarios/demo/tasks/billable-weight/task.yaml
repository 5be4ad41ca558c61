prompt: >-
  Implement `billableWeight` in `src/prices.js` for the Parcelo shipping API.
  It gives the billable weight of a parcel, in grams.
fixture: ../../../../fixtures/parcelo-prices
hidden: hidden
reference: solution.patch
gates:
  - run: node check.js
  - unchanged: [package.json]
