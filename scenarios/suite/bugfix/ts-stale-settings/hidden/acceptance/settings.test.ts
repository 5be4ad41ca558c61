import assert from "node:assert/strict";
import { test } from "node:test";
import { MemoryStore, SettingsService } from "../src/index.js";

test("a queue inherits settings, and sees updates", async () => {
  const settings = new SettingsService(new MemoryStore(), () => 0);
  await settings.update("mail", { workers: 2, timeout: "1m" });
  await settings.update("mail/bulk", { workers: 8 });
  assert.deepEqual(await settings.get("mail/bulk"), { workers: 8, timeout: "1m" });
  await settings.update("mail", { timeout: "5m" });
  assert.deepEqual(await settings.get("mail/bulk"), { workers: 8, timeout: "5m" });
});

test("settings are cached for five minutes", async () => {
  let time = 0;
  const store = new MemoryStore();
  const settings = new SettingsService(store, () => time);
  await settings.get("mail");
  await store.write("mail", { workers: 3 });
  time = 299_999;
  assert.deepEqual(await settings.get("mail"), {});
  time = 300_000;
  assert.deepEqual(await settings.get("mail"), { workers: 3 });
});
