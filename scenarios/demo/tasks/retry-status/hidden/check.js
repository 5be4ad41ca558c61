import assert from "node:assert/strict";
import { isRetryable } from "./src/retries.js";

try {
  for (const status of [409, 429, 503]) assert.equal(isRetryable(status), true, `${status}`);
  for (const status of [200, 400, 404, 500, 502]) assert.equal(isRetryable(status), false, `${status}`);
} catch (error) {
  console.error(error);
  console.error("isRetryable does not follow the API");
  process.exit(1);
}
