import assert from "node:assert/strict";
import { billableWeight } from "./src/prices.js";

try {
  assert.deepEqual([1, 500, 501, 750, 1990].map(billableWeight), [500, 500, 750, 750, 2000]);
} catch (error) {
  console.error(error);
  console.error("billableWeight does not follow the API");
  process.exit(1);
}
