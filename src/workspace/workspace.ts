import {
  type BigIntStats,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type Folders, foldersAt, sandboxTmpOf } from "./layout.js";
import type { Template } from "./template.js";
import { forEachYielding, readTree, remove, type Tree } from "./tree.js";

/** The current state of a path that differs from the template, or undefined if the path is gone. */
export type Changes = Map<string, BigIntStats | undefined>;

/** A private copy of a template, which can tell exactly what was done to it and undo just that. */
export class Workspace implements Disposable {
  readonly folders: Folders;
  private readonly pristine: Tree = new Map();

  /** `root` must be as long as the template's origin, so that one can replace the other inside binary files. */
  constructor(
    readonly template: Template,
    root: string,
    private readonly idle: Workspace[],
  ) {
    this.folders = foldersAt(root);
  }

  /** Returns it to the idle copies of its template. */
  [Symbol.dispose](): void {
    this.idle.push(this);
  }

  /** A new folder stands for all that is in it, unless `isOfInterest` asks for that too. */
  async changes(isOfInterest: (folder: string) => boolean = () => false): Promise<Changes> {
    const enters = (folder: string): boolean => this.template.tree.has(folder) || isOfInterest(folder);
    const now = await readTree(this.folders.root, () => false, enters);
    const changes: Changes = new Map();
    for (const [path, stats] of now)
      if (!isUntouched(stats, this.pristine.get(path))) changes.set(path, stats);
    for (const path of this.template.tree.keys()) if (!now.has(path)) changes.set(path, undefined);
    return changes;
  }

  async reset(): Promise<void> {
    const { root } = this.folders;
    if (!existsSync(root)) mkdirSync(root, { recursive: true });
    if (existsSync(sandboxTmpOf(this.folders))) remove(sandboxTmpOf(this.folders));
    const changes = await this.changes();
    if (changes.size === 0) return;
    const removed = new Set<string>();
    const isGone = (path: string): boolean => removed.has(path.slice(0, Math.max(0, path.lastIndexOf("/"))));
    await forEachYielding(changes, ([path, stats]) => {
      if (stats && !isGone(path)) remove(`${root}/${path}`);
      removed.add(path);
    });
    let newest = 0n;
    await forEachYielding(this.template.tree, ([path, original]) => {
      if (!removed.has(path) && !isGone(path)) return;
      removed.add(path);
      const stats = this.restore(path, original);
      if (stats) this.pristine.set(path, stats);
      if (stats?.isFile() && stats.ctimeNs > newest) newest = stats.ctimeNs;
    });
    await waitForClockToPass(newest, root);
  }

  private restore(path: string, original: BigIntStats): BigIntStats | undefined {
    const { folder, origin, pinned } = this.template;
    const { root } = this.folders;
    const [from, to] = [`${folder}/${path}`, `${root}/${path}`];
    if (original.isDirectory()) {
      mkdirSync(to, { mode: Number(original.mode) | 0o700 });
    } else if (original.isSymbolicLink()) {
      symlinkSync(
        readlinkSync(from).replace(origin, () => root),
        to,
      );
    } else if (original.isFile()) {
      if (pinned.has(path)) {
        writeFileSync(to, replaceBytes(readFileSync(from), origin, root));
        chmodSync(to, Number(original.mode));
      } else {
        copyFileSync(from, to, constants.COPYFILE_FICLONE);
      }
      // Build tools take a new time for a change, and would throw away what setup cached.
      utimesSync(to, original.mtime, original.mtime);
    }
    return lstatSync(to, { bigint: true, throwIfNoEntry: false });
  }
}

/** A program can put back a file's size and mtime, but not its ctime. */
function isUntouched(now: BigIntStats, before: BigIntStats | undefined): boolean {
  if (!before || now.ino !== before.ino || now.mode !== before.mode) return false;
  return now.isDirectory() || (now.ctimeNs === before.ctimeNs && now.size === before.size);
}

/** File times advance in ticks, and an edit within the tick of a copy would go unseen. */
async function waitForClockToPass(time: bigint, folder: string): Promise<void> {
  for (;;) {
    chmodSync(folder, 0o700);
    if (lstatSync(folder, { bigint: true }).ctimeNs > time) return;
    await sleep(1);
  }
}

function replaceBytes(bytes: Buffer, old: string, replacement: string): Buffer {
  for (let at = bytes.indexOf(old); at >= 0; at = bytes.indexOf(old, at + 1)) bytes.write(replacement, at);
  return bytes;
}
