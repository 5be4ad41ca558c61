import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { type Settings, SettingsService, type SettingsStore } from "../src/index.js";

/** A read sees the rows as they are when it starts, and a write lands when it ends. Either can be held up. */
class SlowStore implements SettingsStore {
  readonly rows = new Map<string, Settings>([["mail", { workers: 1 }]]);
  readonly reads: string[] = [];
  private readonly holds = new Map<string, Promise<void>>();

  /** Holds up the next such call, until the function that this returns is called. */
  hold(call: `${"read" | "write"} ${string}`): (error?: Error) => Promise<void> {
    let end: (error?: Error) => void;
    const held = new Promise<void>((resolve, reject) => {
      end = (error) => (error ? reject(error) : resolve());
    });
    held.catch(() => {});
    this.holds.set(call, held);
    return async (error) => {
      end(error);
      await settle();
    };
  }

  async read(queue: string): Promise<Settings> {
    this.reads.push(queue);
    const row = { ...this.rows.get(queue) };
    await this.pass(`read ${queue}`);
    return row;
  }

  async write(queue: string, changes: Settings): Promise<void> {
    await this.pass(`write ${queue}`);
    this.rows.set(queue, { ...this.rows.get(queue), ...changes });
  }

  private pass(call: string): Promise<void> | undefined {
    const held = this.holds.get(call);
    this.holds.delete(call);
    return held;
  }
}

function start() {
  const store = new SlowStore();
  return { store, settings: new SettingsService(store, () => 0) };
}

for (const queue of ["mail", "mail/bulk", "mail/bulk/eu/night"]) {
  test(`${queue}: what was cached is dropped`, async () => {
    const { store, settings } = start();
    await settings.get(queue);
    await settings.update("mail", { workers: 2 });
    assert.deepEqual(await settings.get(queue), { workers: 2 });
    const reads = store.reads.length;
    await settings.get(queue);
    assert.equal(store.reads.length, reads);
  });

  test(`${queue}: what is read during the write is not kept`, async () => {
    const { store, settings } = start();
    const endWrite = store.hold("write mail");
    const update = settings.update("mail", { workers: 2 });
    await settle();
    const during = settings.get(queue);
    await settle();
    await endWrite();
    await Promise.all([update, during]);
    assert.deepEqual(await settings.get(queue), { workers: 2 });
  });

  for (const slow of new Set(["mail", queue])) {
    test(`${queue}: an earlier read of ${slow} is not kept`, async () => {
      const { store, settings } = start();
      const endRead = store.hold(`read ${slow}`);
      const early = settings.get(queue);
      await settle();
      await settings.update("mail", { workers: 2 });
      await endRead();
      await early;
      assert.deepEqual(await settings.get(queue), { workers: 2 });
    });

    test(`${queue}: an earlier read of ${slow} is not joined, and does not replace a later one`, async () => {
      const { store, settings } = start();
      const endRead = store.hold(`read ${slow}`);
      const early = settings.get(queue);
      await settle();
      await settings.update("mail", { workers: 2 });
      const late = settings.get(queue);
      await settle();
      await endRead();
      await early;
      assert.deepEqual(await late, { workers: 2 });
      assert.deepEqual(await settings.get(queue), { workers: 2 });
    });
  }
}

for (const error of [undefined, new Error("Timed out")]) {
  test(`a read is still shared after an outdated one ${error ? "fails" : "ends"}`, async () => {
    const { store, settings } = start();
    const endOld = store.hold("read mail");
    settings.get("mail").catch(() => {});
    await settle();
    await settings.update("mail", { workers: 2 });
    const endNew = store.hold("read mail");
    const second = settings.get("mail");
    await settle();
    await endOld(error);
    const reads = store.reads.length;
    const third = settings.get("mail");
    await settle();
    await endNew();
    assert.deepEqual(await Promise.all([second, third]), [{ workers: 2 }, { workers: 2 }]);
    assert.equal(store.reads.length, reads);
  });
}

test("updates that overlap both show", async () => {
  const { store, settings } = start();
  const endFirst = store.hold("write mail");
  const first = settings.update("mail", { workers: 2 });
  await settle();
  const second = settings.update("mail", { timeout: "1m" });
  await settle();
  const between = settings.get("mail");
  await settle();
  await endFirst();
  await Promise.all([first, second, between]);
  assert.deepEqual(await settings.get("mail"), { workers: 2, timeout: "1m" });
});

test("other queues stay cached", async () => {
  const { store, settings } = start();
  const others = ["mail", "mail/bulky", "mail/alerts", "video"];
  for (const queue of others) await settings.get(queue);
  await settings.update("mail/bulk", { workers: 2 });
  for (const queue of others) await settings.get(queue);
  assert.deepEqual(store.reads.filter((queue) => queue !== "mail/bulk"), others);
});

test("a read for another queue is still shared and kept", async () => {
  const { store, settings } = start();
  const endRead = store.hold("read video");
  const first = settings.get("video");
  await settle();
  await settings.update("mail", { workers: 2 });
  const second = settings.get("video");
  await endRead();
  await Promise.all([first, second]);
  await settings.get("video");
  assert.deepEqual(store.reads.filter((queue) => queue === "video"), ["video"]);
});

test("a read that failed is not kept", async () => {
  const { store, settings } = start();
  const endRead = store.hold("read mail");
  const refused = assert.rejects(settings.get("mail"), /Timed out/);
  await settle();
  await endRead(new Error("Timed out"));
  await refused;
  assert.deepEqual(await settings.get("mail"), { workers: 1 });
});
