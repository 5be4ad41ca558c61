import assert from "node:assert/strict";
import { total } from "./src/cart.mjs";
import { sum } from "./src/math.mjs";

assert.equal(sum(2, 3), 5);
assert.equal(total([1, 2, 4]), 7);
