import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
} from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { ArmFile } from "../bench/bench.js";
import { InfrastructureError } from "../system/errors.js";
import { digest } from "../system/hash.js";
import { isInside, kindOf } from "../system/paths.js";
import { copyOver, type PrivatePaths } from "./fixture.js";
import { git } from "./git.js";
import { commitAll, FIXED_DATES } from "./template.js";
import { readTree, remove } from "./tree.js";

/** A digest of each file that was put into a workspace, or null for one that was removed. */
type Placed = Map<string, string | null>;

/**
 * Puts an arm's files into a workspace, and into its one commit. The agent then finds a clean repository, in which
 * `git checkout .` does not undo them.
 */
export async function placeFiles(files: ArmFile[], work: string, hide: PrivatePaths): Promise<Placed> {
  const root = realpathSync(work);
  const touched = new Set<string>();
  for (const { path, source } of files) {
    const target = targetOf(root, path);
    const before = await filesAt(target);
    remove(target);
    if (source) mkdirSync(dirname(target), { recursive: true });
    if (source && kindOf(source) === "folder") await copyOver(source, target, hide);
    else if (source) copyFileSync(source, target);
    for (const file of [...before, ...(await filesAt(target))]) touched.add(relative(root, file));
  }
  if (existsSync(join(root, ".git"))) await amend(root, [...touched]);
  // Without a repository of its own, an agent would look for instructions in the folders above.
  else await commitAll(root, new Set());
  return new Map([...touched].map((path) => [path, stateOf(join(root, path))]));
}

/** The placed files that are still as they were left. A change to any other is the agent's work. */
export function unchangedAmong(placed: Placed, work: string): string[] {
  return [...placed].flatMap(([path, state]) => (stateOf(join(work, path)) === state ? [path] : []));
}

/** Where a path leads once the links above it are followed. */
function targetOf(root: string, path: string): string {
  const resolved = (place: string): string =>
    existsSync(place) ? realpathSync(place) : join(resolved(dirname(place)), basename(place));
  const folder = resolved(dirname(join(root, path)));
  if (isInside(folder, root)) return join(folder, basename(path));
  throw new InfrastructureError(
    `In the fixture, a link leads "${path}" out of the workspace. Have "files" replace that link instead.`,
    { fatal: true },
  );
}

async function filesAt(path: string): Promise<string[]> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return [...(await readTree(path))].flatMap(([inner, one]) =>
    one.isDirectory() ? [] : [join(path, inner)],
  );
}

function stateOf(path: string): string | null {
  const stats = kindOf(dirname(path)) === "folder" ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
  if (stats?.isSymbolicLink()) return readlinkSync(path);
  return stats?.isFile() ? `${stats.mode} ${digest(readFileSync(path))}` : null;
}

async function amend(work: string, paths: string[]): Promise<void> {
  const input = paths.map((path) => `${path}\0`).join("");
  await git(work, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input });
  await git(work, ["commit", "--quiet", "--amend", "--allow-empty", "--no-edit"], { env: FIXED_DATES });
  // The reflog would lead to the files that were removed.
  remove(join(work, ".git/logs"));
}
