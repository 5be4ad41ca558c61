import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { userInfo } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../system/errors.js";
import { digest } from "../system/hash.js";
import { oneLine } from "../system/text.js";

export interface Turn {
  /** What this run is, for those who wait for it. */
  purpose: string;
  onWait(holder: string): void;
  signal: AbortSignal;
}

/**
 * Runs some work while no other liftbench on this machine holds the same lock. The lock is a listening socket:
 * any user can reach it, it tells a waiter who holds it, and the kernel frees it when its holder dies.
 */
export async function withLock<T>(name: string, turn: Turn, work: () => Promise<T>): Promise<T> {
  const id = `liftbench-gpu-${digest(name)}`;
  const address = process.platform === "linux" ? `\0${id}` : `/tmp/${id}`;
  const waiters = new Set<Socket>();
  let holder = "";
  const server = createServer((waiter) => {
    waiters.add(waiter.on("error", () => {}));
    waiter.write(holder);
  });
  for (;;) {
    const error = await once(server.listen(address), "listening").then(
      () => undefined,
      (failure) => failure,
    );
    if (!error) break;
    if (codeOf(error) !== "EADDRINUSE") throw error;
    await waitForRelease(address, turn);
  }
  const run = process.env.GITHUB_RUN_ID
    ? `, run ${process.env.GITHUB_RUN_ID} of ${process.env.GITHUB_REPOSITORY}`
    : "";
  holder = `${turn.purpose} (process ${process.pid} of ${userName()}${run}, since ${new Date().toISOString()})`;
  try {
    return await work();
  } finally {
    server.close();
    for (const waiter of waiters) waiter.destroy();
  }
}

async function waitForRelease(address: string, { onWait, signal }: Turn): Promise<void> {
  const socket = connect({ path: address, signal });
  socket.once("data", (holder) => onWait(oneLine(holder.toString(), 300)));
  const error = await once(socket.resume(), "close").then(
    () => undefined,
    (failure) => failure,
  );
  // Where the socket is a file, a dead holder leaves it behind.
  if (codeOf(error) === "ECONNREFUSED" && address.startsWith("/")) rmSync(address, { force: true });
  await sleep(20);
  signal.throwIfAborted();
}

/** A container's user may have no name. */
function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return `user ${process.getuid?.()}`;
  }
}
