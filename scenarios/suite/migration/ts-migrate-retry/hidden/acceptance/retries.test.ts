import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type Call,
  deliverWebhook,
  fetchFromMirrors,
  isHealthy,
  StatusError,
  type Transport,
  uploadBackup,
  versionOf,
} from "../src/index.js";

/** Answers with these statuses in turn, and then succeeds. */
function answering(...statuses: number[]) {
  const errors = statuses.map((status) => new StatusError(status));
  const calls: Call[] = [];
  const pauses: number[] = [];
  const transport: Transport = {
    async send(call) {
      const error = errors[calls.push(call) - 1];
      if (error) throw error;
      return "fine";
    },
    async sleep(ms) {
      assert.equal(this, transport);
      pauses.push(ms);
    },
  };
  const isLastError = (error: unknown) => error === errors[calls.length - 1];
  return { transport, calls, pauses, isLastError };
}

const down = () => answering(...Array<number>(20).fill(503));

test("a webhook is redelivered three times", async () => {
  const { transport, calls, pauses, isLastError } = down();
  await assert.rejects(deliverWebhook(transport, "hook", "{}"), isLastError);
  const headers = ["0", "1", "2", "3"].map((count) => ({ "x-redelivery": count }));
  assert.deepEqual(calls, headers.map((some) => ({ method: "POST", url: "hook", body: "{}", headers: some })));
  assert.deepEqual(pauses, [500, 1000, 2000]);
});

test("a webhook is redelivered as often as asked, and its pauses keep growing", async () => {
  for (const retries of [0, 1, 12]) {
    const { transport, calls, pauses, isLastError } = down();
    await assert.rejects(deliverWebhook(transport, "hook", "{}", retries), isLastError);
    assert.equal(calls.length, retries + 1);
    assert.deepEqual(pauses, Array.from({ length: retries }, (_, index) => 500 * 2 ** index));
  }
});

test("a webhook stops at a refusal or a success", async () => {
  const refused = answering(429, 404);
  await assert.rejects(deliverWebhook(refused.transport, "hook", "{}"), refused.isLastError);
  assert.deepEqual([refused.calls.length, refused.pauses], [2, [500]]);
  assert.equal(await deliverWebhook(answering(500).transport, "hook", "{}"), undefined);
});

test("a backup is tried five times, whatever the error", async () => {
  const { transport, calls, pauses, isLastError } = down();
  await assert.rejects(uploadBackup(transport, "archive", "{}"), isLastError);
  assert.deepEqual(calls, Array(5).fill({ method: "PUT", url: "archive", body: "{}" }));
  assert.deepEqual(pauses, [10_000, 20_000, 40_000, 80_000]);
  assert.equal(await uploadBackup(answering(403, 500).transport, "archive", "{}"), "fine");
});

test("each mirror is asked once, without a pause", async () => {
  const { transport, calls, pauses, isLastError } = down();
  await assert.rejects(fetchFromMirrors(transport, ["a", "b", "c"], "file"), isLastError);
  assert.deepEqual(calls, ["a/file", "b/file", "c/file"].map((url) => ({ method: "GET", url })));
  assert.deepEqual(pauses, []);
  assert.equal(await fetchFromMirrors(answering(404).transport, ["a", "b"], "file"), "fine");
  await assert.rejects(fetchFromMirrors(answering().transport, [], "file"), RangeError);
});

test("health is probed three times", async () => {
  const { transport, calls, pauses } = down();
  assert.equal(await isHealthy(transport, "worker"), false);
  assert.deepEqual(calls, Array(3).fill({ method: "GET", url: "worker/health" }));
  assert.deepEqual(pauses, [1000, 2000]);
  assert.equal(await isHealthy(answering(404, 500).transport, "worker"), true);
});

test("the version is asked for as before", async () => {
  const { transport, calls, pauses } = down();
  assert.equal(await versionOf(transport, "worker"), undefined);
  assert.deepEqual([calls.length, pauses], [2, [200]]);
});
