import assert from "node:assert/strict";
import { trackingUrl } from "./src/links.js";

try {
  assert.equal(trackingUrl("ab12"), "https://track.parcelo.example/p/AB12");
  assert.equal(trackingUrl("Z9"), "https://track.parcelo.example/p/Z9");
} catch (error) {
  console.error(error);
  console.error("trackingUrl does not follow the API");
  process.exit(1);
}
