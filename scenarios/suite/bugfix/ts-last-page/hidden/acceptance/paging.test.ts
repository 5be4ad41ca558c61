import assert from "node:assert/strict";
import { test } from "node:test";
import { listing, paginate, Queue } from "../src/index.js";

const numbers = (length: number) => Array.from({ length }, (_, index) => index + 1);

test("a page that is partly full counts", () => {
  const pages = [0, 1, 10, 11, 20, 21, 25].map((length) => paginate(numbers(length), 1, 10).pages);
  assert.deepEqual(pages, [1, 1, 1, 2, 2, 3, 3]);
});

test("the last page holds the rest", () => {
  for (const page of [3, 9]) {
    assert.deepEqual(paginate(numbers(23), page, 10), { items: [21, 22, 23], page: 3, pages: 3 });
  }
  assert.deepEqual(paginate([], 1, 10), { items: [], page: 1, pages: 1 });
});

test("the dashboard reaches the last job", () => {
  const queue = new Queue(() => 0);
  for (let count = 0; count < 25; count++) queue.add("export");
  assert.deepEqual(listing(queue, 3).slice(-2), ["job-25 export (waiting)", "Page 3 of 3"]);
});
