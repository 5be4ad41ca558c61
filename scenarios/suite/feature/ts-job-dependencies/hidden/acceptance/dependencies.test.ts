import assert from "node:assert/strict";
import { test } from "node:test";
import { JobStateError, Queue, UnknownJobError } from "../src/index.js";

function start() {
  const clock = { time: 0 };
  const now = () => clock.time;
  return { clock, now, queue: new Queue(now) };
}

function states(queue: Queue): string {
  return queue.list().map((job) => job.state).join(" ");
}

function record(queue: Queue): string[] {
  const events: string[] = [];
  queue.onEvent(({ type, id }) => events.push(`${type} ${id}`));
  return events;
}

function run(queue: Queue, id: string, end: "complete" | "fail"): void {
  assert.equal(queue.take()?.id, id);
  queue[end](id);
}

test("a job is blocked until all are done, and its delay counts from then", () => {
  const { clock, queue } = start();
  const [a, b] = [queue.add("a"), queue.add("b")];
  const c = queue.add("c", { after: [a, b, a], delay: "5s" });
  const events = record(queue);
  run(queue, a, "complete");
  assert.deepEqual(queue.counts(), { blocked: 1, waiting: 1, running: 0, done: 1, failed: 0, cancelled: 0, skipped: 0 });
  clock.time = 60_000;
  assert.equal(queue.take()?.id, b);
  assert.equal(queue.take(), undefined);
  queue.complete(b);
  assert.deepEqual(events, [`started ${a}`, `done ${a}`, `started ${b}`, `done ${b}`, `waiting ${c}`]);
  clock.time = 64_999;
  assert.equal(queue.take(), undefined);
  clock.time = 65_000;
  assert.equal(queue.take()?.id, c);
});

test("a new job starts in the state that fits, with one event", () => {
  const { queue } = start();
  const [done, failed, cancelled, open] = ["a", "b", "c", "d"].map((name) => queue.add(name));
  run(queue, done, "complete");
  run(queue, failed, "fail");
  queue.cancel(cancelled);
  const events = record(queue);
  const lists = [[], [done], [done, open], [open, failed], [cancelled], ["job-9"]];
  const ids = lists.map((after) => queue.add("next", { after }));
  assert.equal(ids.map((id) => queue.get(id).state).join(" "), "waiting waiting blocked skipped skipped skipped");
  assert.deepEqual(events, ids.map((id) => `added ${id}`));
});

test("an unknown id changes nothing", () => {
  const { queue } = start();
  const a = queue.add("a");
  const events = record(queue);
  assert.throws(() => queue.add("b", { after: [a, "job-2"] }), UnknownJobError);
  assert.deepEqual(events, []);
  assert.equal(queue.add("c"), "job-2");
  queue.cancel(a);
  assert.equal(states(queue), "cancelled waiting");
});

test("the caller's array is not kept", () => {
  const { queue } = start();
  const after = [queue.add("a")];
  queue.add("b", { after });
  after.push(queue.add("c"));
  run(queue, "job-1", "complete");
  assert.equal(states(queue), "done waiting waiting");
});

test("only the last try skips dependents", () => {
  const { clock, queue } = start();
  const a = queue.add("a", { maxTries: 2 });
  const b = queue.add("b", { after: [a] });
  run(queue, a, "fail");
  assert.equal(states(queue), "waiting blocked");
  clock.time = 1000;
  run(queue, a, "fail");
  assert.equal(states(queue), "failed skipped");
  assert.equal(queue.counts().skipped, 1);
  assert.throws(() => queue.cancel(b), JobStateError);
  assert.throws(() => queue.revive(b), JobStateError);
});

test("events come once each, in the order of adding, when all states have changed", () => {
  const { queue } = start();
  const ids = [queue.add("root")];
  for (const parents of [[0], [1], [0], [2, 3], [1], [0], [5], [4, 6], [0], [8, 1], [3]]) {
    ids.push(queue.add("step", { after: parents.map((index) => ids[index]) }));
  }
  const [root, ...steps] = ids;
  queue.take();
  const events = record(queue);
  const seen = new Set<string>();
  queue.onEvent(() => seen.add(states(queue)));
  queue.fail(root);
  queue.revive(root);
  assert.deepEqual(events, [
    `failed ${root}`,
    ...steps.map((id) => `skipped ${id}`),
    `requeued ${root}`,
    ...steps.map((id) => `blocked ${id}`),
  ]);
  assert.deepEqual([...seen], [`failed${" skipped".repeat(11)}`, `waiting${" blocked".repeat(11)}`]);
});

test("listeners see the dependents of a job that is done or cancelled", () => {
  const { queue } = start();
  const a = queue.add("a");
  const b = queue.add("b", { after: [a] });
  queue.add("c", { after: [b] });
  queue.take();
  const seen: string[] = [];
  queue.onEvent(({ type }) => seen.push(`${type}: ${states(queue)}`));
  queue.complete(a);
  queue.cancel(b);
  assert.deepEqual(seen, [
    "done: done waiting blocked",
    "waiting: done waiting blocked",
    "cancelled: done cancelled skipped",
    "skipped: done cancelled skipped",
  ]);
});

test("a cancelled job stays cancelled", () => {
  const { queue } = start();
  const a = queue.add("a");
  const b = queue.add("b", { after: [a] });
  queue.add("c", { after: [b] });
  queue.cancel(b);
  run(queue, a, "fail");
  queue.revive(a);
  run(queue, a, "complete");
  assert.equal(states(queue), "done cancelled skipped");
});

test("a job with two reasons to be skipped needs both revived", () => {
  const { queue } = start();
  const [a, b] = [queue.add("a"), queue.add("b")];
  const c = queue.add("c", { after: [a, b] });
  const d = queue.add("d", { after: [a, c] });
  run(queue, a, "fail");
  const events = record(queue);
  run(queue, b, "fail");
  queue.revive(a);
  assert.equal(states(queue), "waiting failed skipped skipped");
  run(queue, a, "complete");
  queue.revive(b);
  assert.deepEqual(events.filter((event) => event.endsWith(c) || event.endsWith(d)), [`blocked ${c}`, `blocked ${d}`]);
  run(queue, b, "complete");
  assert.equal(states(queue), "done done waiting blocked");
});

for (const restored of [false, true]) {
  test(`pruning makes no difference${restored ? ", even after a restore" : ""}`, () => {
    const { now, queue: first } = start();
    const [done, failed, cancelled] = ["a", "b", "c"].map((name) => first.add(name));
    first.add("can run", { after: [done, failed] });
    const doomed = first.add("cannot run", { after: [failed, cancelled] });
    first.add("nor can this", { after: [failed, doomed] });
    run(first, done, "complete");
    run(first, failed, "fail");
    first.cancel(cancelled);
    assert.equal(first.prune(), 2);
    const queue = restored ? Queue.restore(first.snapshot(), now) : first;
    assert.throws(() => queue.add("late", { after: [done] }), UnknownJobError);
    queue.revive(failed);
    assert.equal(states(queue), "waiting blocked skipped skipped");
    run(queue, failed, "complete");
    assert.equal(states(queue), "done waiting skipped skipped");
  });
}

test("a snapshot keeps dependencies and delays", () => {
  const { clock, now, queue: first } = start();
  const a = first.add("a");
  const b = first.add("b", { after: [a], delay: "5s" });
  clock.time = 20_000;
  const queue = Queue.restore(first.snapshot(), now);
  run(queue, a, "complete");
  clock.time = 24_999;
  assert.equal(queue.take(), undefined);
  clock.time = 25_000;
  assert.equal(queue.take()?.id, b);
});

test("an old snapshot loads", () => {
  const old = '{"lastId":3,"rows":[["job-2","a","failed",0,1,1],["job-3","b","waiting",0,0,1]]}';
  const queue = Queue.restore(old, () => 0);
  assert.equal(queue.add("c", { after: ["job-2", "job-3"] }), "job-4");
  run(queue, "job-3", "complete");
  assert.equal(queue.prune(), 1);
  queue.revive("job-2");
  run(queue, "job-2", "complete");
  assert.equal(states(queue), "done waiting");
});
