import assert from "node:assert/strict";
import { test } from "node:test";
import { JobStateError, listing, Queue, UnknownJobError } from "../src/index.js";

test("jobs start in the order in which they fall due", () => {
  let time = 0;
  const queue = new Queue(() => time);
  queue.add("late", { delay: "1m" });
  queue.add("first");
  queue.add("second");
  assert.deepEqual([queue.take()?.name, queue.take()?.name, queue.take()], ["first", "second", undefined]);
  time = 60_000;
  assert.equal(queue.take()?.name, "late");
});

test("a job fails when its tries are used up, and can be revived", () => {
  let time = 0;
  const queue = new Queue(() => time);
  const events: string[] = [];
  queue.onEvent((event) => events.push(event.type));
  const id = queue.add("export", { maxTries: 2 });
  queue.take();
  queue.fail(id);
  assert.equal(queue.take(), undefined);
  time = 1000;
  queue.take();
  queue.fail(id);
  queue.revive(id);
  assert.equal(queue.take()?.tries, 1);
  queue.complete(id);
  assert.deepEqual(events, ["added", "started", "requeued", "started", "failed", "requeued", "started", "done"]);
});

test("cancelled jobs are pruned", () => {
  const queue = new Queue(() => 0);
  const id = queue.add("export");
  queue.cancel(id);
  assert.throws(() => queue.complete(id), JobStateError);
  assert.equal(queue.counts().cancelled, 1);
  assert.equal(queue.prune(), 1);
  assert.throws(() => queue.get(id), UnknownJobError);
});

test("a queue comes back from its snapshot", () => {
  const queue = new Queue(() => 0);
  queue.add("export", { delay: "5s" });
  const restored = Queue.restore(queue.snapshot(), () => 0);
  assert.deepEqual(restored.list(), queue.list());
  assert.equal(restored.add("next"), "job-2");
});

test("the dashboard lists jobs", () => {
  const queue = new Queue(() => 0);
  queue.add("export");
  assert.deepEqual(listing(queue), ["job-1 export (waiting)", "Page 1 of 1"]);
});
