import { join } from "node:path";
import { makeTemporaryFolder } from "../system/watchdog.js";
import { type FixtureCache, throughCache } from "./cache.js";
import type { Fixture, PrivatePaths } from "./fixture.js";
import { type Folders, makeFolders } from "./layout.js";
import { prepareTemplate } from "./template.js";
import { remove } from "./tree.js";
import { Workspace } from "./workspace.js";

interface Pool {
  first: Workspace;
  idle: Workspace[];
}

/** Prepares each fixture once, and lends out pristine copies of it. */
export class Workspaces {
  private readonly root = makeTemporaryFolder();
  private readonly pools = new Map<string, Promise<Pool>>();
  private count = 0;

  constructor(
    private readonly hide: PrivatePaths,
    private readonly signal: AbortSignal,
    private readonly cache?: FixtureCache,
  ) {}

  async lend<T>(fixture: Fixture, work: (workspace: Workspace) => Promise<T>): Promise<T> {
    const pool = await this.poolOf(fixture);
    const workspace = pool.idle.pop() ?? new Workspace(pool.first.template, this.nextPath());
    await workspace.reset();
    const result = await work(workspace);
    // After a throw the copy is in no known state, so it is not lent again.
    pool.idle.push(workspace);
    return result;
  }

  /** Empty folders that last as long as the run. */
  scratch(): Folders {
    return makeFolders(this.nextPath());
  }

  close(): void {
    remove(this.root);
  }

  private poolOf(fixture: Fixture): Promise<Pool> {
    const key = JSON.stringify([fixture.fixture, fixture.ref?.commit, fixture.setup]);
    const pool = this.pools.get(key) ?? this.prepare(fixture);
    this.pools.set(key, pool);
    return pool;
  }

  private async prepare(fixture: Fixture): Promise<Pool> {
    const { hide, signal } = this;
    const origin = this.nextPath();
    const how = { origin, folder: this.nextPath(), hide, signal };
    const template = await (this.cache && fixture.setup
      ? throughCache(this.cache, fixture, how)
      : prepareTemplate(fixture, how));
    // The first copy stands where setup ran, so caches that are keyed by path keep working in it.
    const first = new Workspace(template, origin);
    return { first, idle: [first] };
  }

  private nextPath(): string {
    return join(this.root, String(this.count++).padStart(6, "0"));
  }
}
