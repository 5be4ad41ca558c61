import type { Server } from "../bench/bench.js";
import { entryForTrial } from "../bench/bind.js";
import { commandEnvironment } from "../system/environment.js";
import { type Confine, ProcessScope } from "../system/processes.js";
import type { Folders } from "../workspace/layout.js";
import { Connection, type Host } from "./connection.js";

/** Starts each trial's own MCP servers, and keeps those with `reuse: true` for the whole run. */
export class Servers {
  private readonly scopes: ProcessScope[] = [];
  private readonly reused = new Map<Server, Promise<Connection>>();

  constructor(
    private readonly scratch: () => Folders,
    private readonly confine: (folders: Folders) => Confine | undefined,
    private readonly signal: AbortSignal,
  ) {}

  async use<T>(
    servers: Server[],
    host: Host & { workspace: string | undefined },
    work: (connections: Connection[]) => Promise<T>,
  ): Promise<T> {
    const own: Connection[] = [];
    const open = async (server: Server): Promise<Connection> => {
      if (server.entry.reuse) return this.shared(server);
      const connection = await Connection.open(server.name, entryForTrial(server, host.workspace), host);
      own.push(connection);
      return connection;
    };
    try {
      const opening = servers.map(open);
      await Promise.allSettled(opening);
      return await work(await Promise.all(opening));
    } finally {
      await Promise.all(own.map((connection) => connection.close()));
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.reused.values()].map(async (connection) => (await connection).close()));
    await Promise.all(this.scopes.map((scope) => scope.close()));
  }

  /** A reused server that has died is started again, once, however many trials find it dead. */
  private shared(server: Server): Promise<Connection> {
    const start = (): Promise<Connection> => {
      const folders = this.scratch();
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
