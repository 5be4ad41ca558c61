import { execFileSync } from "node:child_process";
import { type BigIntStats, chmodSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { codeOf } from "../system/errors.js";

/** What a folder holds, by relative path, each folder before its contents. Links are not followed. */
export type Tree = Map<string, BigIntStats>;

/** Yields after each item, so that the meter of a concurrent trial does not wait for synchronous file calls. */
export async function forEachYielding<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  for (const item of items) {
    work(item);
    await nextTurn();
  }
}

export async function readTree(
  root: string,
  skip: (path: string, stats: BigIntStats) => boolean = () => false,
  enters: (folder: string) => boolean = () => true,
): Promise<Tree> {
  const tree: Tree = new Map();
  const folders = [""];
  await forEachYielding(folders, (folder) => {
    for (const name of namesIn(`${root}/${folder}`)) {
      const path = folder + name;
      const stats = lstatSync(`${root}/${path}`, { bigint: true, throwIfNoEntry: false });
      if (!stats || skip(path, stats)) continue;
      tree.set(path, stats);
      if (stats.isDirectory() && enters(path)) folders.push(`${path}/`);
    }
  });
  return tree;
}

/** An agent can delete a folder, or take away its own right to read it. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    chmodSync(folder, 0o700);
    return readdirSync(folder);
  }
}

/** Removes a file or folder, even one with read-only folders inside, or folders too deep for a path to name. */
export function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    execFileSync("sh", ["-c", 'chmod -R u+rwx -- "$0"; rm -rf -- "$0"', path], { stdio: "pipe" });
  }
}
