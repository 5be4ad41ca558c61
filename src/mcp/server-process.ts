import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ServerEntry } from "../bench/schema/server.js";
import { substitute } from "../bench/variables.js";
import { type Environment, registryEnvironment } from "../process/environment.js";
import { Output } from "../process/output.js";
import type { Child, ProcessScope } from "../process/processes.js";

const POLL_MS = 25;
/** How long a server may take to save its state once its input has ended. */
export const SAVE_MS = 2000;

/** Where a server runs. */
export interface Host {
  scope: ProcessScope;
  env: Environment;
  signal: AbortSignal;
  /** A folder for the downloads of npx and uvx. Without one they use the server's home. */
  downloads?: string;
  /** The trial's copy of its task's `state`. */
  state?: string;
  /** The folder that the server is offered as its root. */
  root?: string;
}

/** The program behind a server. */
export class ServerProcess {
  readonly child: Child;
  readonly log: Output;
  /** Whether it had to be stopped while it could still be saving. */
  mayHaveLostState = false;
  private readonly mayHaveUnsavedState: boolean;
  private hasExited = false;

  constructor({ command = "", args = [], cwd = ".", env, writable = [], url }: ServerEntry, host: Host) {
    const { downloads, state } = host;
    const caches = downloads && {
      npm_config_cache: join(downloads, "npm"),
      UV_CACHE_DIR: join(downloads, "uv"),
    };
    this.child = host.scope.start(command, args, {
      cwd,
      env: { ...host.env, ...registryEnvironment(), ...caches, ...env },
      role: "server",
      writable: [...writable.map((path) => resolve(cwd, path)), ...[downloads ?? [], state ?? []].flat()],
    });
    this.log = new Output(this.child.stderr, ...(url ? [this.child.stdout] : []));
    this.mayHaveUnsavedState = state !== undefined && !url;
    void this.child.exited.then(() => {
      this.hasExited = true;
    });
  }

  async untilListening(address: string): Promise<void> {
    const { hostname, port } = new URL(address);
    while (!this.hasExited) {
      const socket = connect({ host: hostname.replace(/^\[|\]$/g, ""), port: Number(port) });
      const isOpen = await once(socket, "connect").catch(() => false);
      socket.destroy();
      if (isOpen) return;
      await sleep(POLL_MS);
    }
    throw new Error("it exited");
  }

  async stop(): Promise<void> {
    this.child.stdin.end();
    if (this.mayHaveUnsavedState) {
      await Promise.race([this.child.exited, sleep(SAVE_MS, null, { ref: false })]);
      this.mayHaveLostState ||= !this.hasExited;
    }
    await this.child.stop();
  }
}

/** An entry with a free port in place of `${PORT}`, and in the variable PORT. */
export async function onFreePort(entry: ServerEntry): Promise<ServerEntry> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const port = String((probe.address() as AddressInfo).port);
  await once(probe.close(), "close");
  const filled = substitute(entry, ({ name, written }) => (name === "PORT" ? port : written));
  return { ...filled, env: { PORT: port, ...filled.env } };
}
