import type { Server } from "../bench/bench.js";
import { entryForTrial } from "../bench/resolve-servers.js";
import { commandEnvironment } from "../process/environment.js";
import { ProcessScope, type WrapCommand } from "../process/processes.js";
import type { Folders } from "../workspace/layout.js";
import type { Workspaces } from "../workspace/workspaces.js";
import { Connection, type Host } from "./connection.js";

/** What became of a server during one trial. */
export interface ServerLog {
  name: string;
  crashed: boolean;
  stderr: string;
}

interface TrialHost extends Host {
  workspace: string | undefined;
  /** Takes a log of each server when the work ends, however it ends. */
  logs?: ServerLog[];
}

/** Starts each trial's own MCP servers, and keeps those with `reuse: true` for the whole run. */
export class Servers {
  private readonly scopes: ProcessScope[] = [];
  private readonly reused = new Map<Server, Promise<Connection>>();

  constructor(
    private readonly workspaces: Workspaces,
    private readonly confine: (folders: Folders) => WrapCommand | undefined,
    private readonly signal: AbortSignal,
  ) {}

  async use<T>(
    servers: Server[],
    host: TrialHost,
    work: (connections: Connection[]) => Promise<T>,
  ): Promise<T> {
    const cleanUps: (() => Promise<void>)[] = [];
    const open = async (server: Server): Promise<Connection> => {
      const { name, entry } = server;
      // A server may keep its data beside its downloaded code, so no two trials share that.
      const downloads =
        entry.command && !entry.reuse ? await this.workspaces.borrowDownloads(server) : undefined;
      const connection = await (entry.reuse
        ? this.shared(server)
        : Connection.open(name, entryForTrial(server, host.workspace), {
            ...host,
            downloads: downloads?.folder,
          }));
      const earlier = entry.reuse ? connection.stderr.length : 0;
      cleanUps.push(async () => {
        host.logs?.push({ name, crashed: connection.hasCrashed, stderr: connection.stderr.slice(earlier) });
        if (!entry.reuse) await connection.close();
        await downloads?.giveBack();
      });
      return connection;
    };
    try {
      const start = servers.map(open);
      await Promise.allSettled(start);
      return await work(await Promise.all(start));
    } finally {
      await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.reused.values()].map(async (connection) => (await connection).close()));
    await Promise.all(this.scopes.map((scope) => scope.close()));
  }

  /** A reused server that has died is started again, once, however many trials find it dead. */
  private shared(server: Server): Promise<Connection> {
    const start = (): Promise<Connection> => {
      const folders = this.workspaces.scratch();
      const scope = new ProcessScope(this.confine(folders));
      this.scopes.push(scope);
      const host = { scope, env: commandEnvironment(folders), signal: this.signal };
      return Connection.open(server.name, entryForTrial(server, undefined), host);
    };
    const connection =
      this.reused.get(server)?.then(async (last) => ((await last.isFitForReuse()) ? last : start()), start) ??
      start();
    this.reused.set(server, connection);
    return connection;
  }
}
