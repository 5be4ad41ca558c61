import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { userInfo } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Model } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { codeOf } from "../system/errors.js";
import { digest } from "../system/hash.js";
import type { Log } from "../system/log.js";
import { oneLine } from "../system/text.js";
import { readGpus } from "./gpu.js";
import { hostOf, isLocal, isServerKind } from "./location.js";

interface LockRequest {
  /** What this run is, for those who wait for it. */
  purpose: string;
  log: Log;
  signal: AbortSignal;
}

/**
 * Waits until no other liftbench on this machine holds the same lock. The lock is a listening socket:
 * any user can reach it, it tells a waiter who holds it, and the kernel frees it when its holder dies.
 */
export async function acquireGpuLock(name: string, request: LockRequest): Promise<Disposable> {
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
    await waitForRelease(name, address, request);
  }
  const run = process.env.GITHUB_RUN_ID
    ? `, run ${process.env.GITHUB_RUN_ID} of ${process.env.GITHUB_REPOSITORY}`
    : "";
  holder = `${request.purpose} (process ${process.pid} of ${userName()}${run}, since ${new Date().toISOString()})`;
  return {
    [Symbol.dispose]() {
      server.close();
      for (const waiter of waiters) waiter.destroy();
    },
  };
}

/** A plain address on a machine without a GPU is as likely a gateway, which runs need not queue for. */
export async function lockNameOf({ lock }: Model, endpoint: Endpoint): Promise<string | undefined> {
  if (typeof lock === "string") return lock;
  if (lock === false || endpoint.unmetered || !(lock || isLocal(endpoint))) return undefined;
  const host = hostOf(endpoint);
  return lock || endpoint.serve || isServerKind(endpoint) || (host === "localhost" && (await readGpus()))
    ? host
    : undefined;
}

async function waitForRelease(name: string, address: string, { log, signal }: LockRequest): Promise<void> {
  const socket = connect({ path: address, signal });
  socket.once("data", (holder) =>
    log.doing(`Waiting for the GPU of ${name}, held by ${oneLine(holder.toString(), 300)}`),
  );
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
