import { join } from "node:path";
import { git, nulSeparated } from "./git.js";
import type { Repository } from "./repository.js";

/** The absolute paths that a git command lists. */
async function pathsFrom({ root }: Repository, command: string, ...args: string[]): Promise<string[]> {
  const output = await git(root, [command, "-z", ...args], { asUser: true });
  return nulSeparated(output).map((path) => join(root, path));
}

export function trackedFiles(repository: Repository): Promise<string[]> {
  return pathsFrom(repository, "ls-files");
}

/** The tracked files, and those that `git add` would add. */
export function unignoredFiles(repository: Repository): Promise<string[]> {
  return pathsFrom(repository, "ls-files", "--cached", "--others", "--exclude-standard");
}

/** The files that differ between a commit and HEAD. A renamed file is listed under both of its names. */
export function filesChangedSince(repository: Repository, commit: string): Promise<string[]> {
  const options = ["-r", "--name-only", "--no-renames", "--ignore-submodules=none"];
  return pathsFrom(repository, "diff-tree", ...options, commit, "HEAD");
}
