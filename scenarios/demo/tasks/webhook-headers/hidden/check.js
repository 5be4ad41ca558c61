import assert from "node:assert/strict";
import { webhookHeaders } from "./src/auth.js";

try {
  assert.deepEqual(webhookHeaders("k1"), { "Parcelo-Key": "k1" });
} catch (error) {
  console.error(error);
  console.error("webhookHeaders does not follow the API");
  process.exit(1);
}
