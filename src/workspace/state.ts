import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { create, extract } from "tar";
import { sum } from "../stats/summary.js";
import { InfrastructureError } from "../system/errors.js";
import { digest } from "../system/hash.js";
import { shownPath } from "../system/paths.js";
import type { Folders } from "./layout.js";
import { readTree, remove } from "./tree.js";

const MAX_STATE_MB = 500;

/** The contents of a state folder, as a tar archive. Unlike a fixture, it keeps `.git` and every other file. */
export type State = Buffer;

/** It lies outside the trial's root, which is all of the temporary folder that the sandbox shows to an agent. */
export function stateFolderOf({ root }: Folders): string {
  return `${root}-state`;
}

export async function packState(folder: string): Promise<State> {
  mkdirSync(folder, { recursive: true });
  const bytes = sum([...(await readTree(folder)).values()].map(({ size }) => Number(size)));
  if (bytes > MAX_STATE_MB * 1e6)
    throw new InfrastructureError(
      `The state in ${shownPath(folder)} is over ${MAX_STATE_MB} MB. Make it smaller.`,
    );
  return create({ cwd: folder, strict: true }, ["."]).concat();
}

/** Replaces a trial's state folder, and gives its path. Without a state, it only removes the folder. */
export async function layOutState(folders: Folders, state: State | undefined): Promise<string | undefined> {
  const folder = stateFolderOf(folders);
  remove(folder);
  if (!state) return undefined;
  await unpackState(state, folder);
  return folder;
}

export async function unpackState(state: State, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  await pipeline(Readable.from([state]), extract({ cwd: folder, preserveOwner: false }));
}

/** Changes when a name or a file's content does. git rewrites its index whenever it looks at a repository. */
export async function digestState(folder: string): Promise<string> {
  const files = [...(await readTree(folder))].filter(
    ([path, stats]) => stats.isFile() && !path.endsWith(".git/index"),
  );
  return digest(Object.fromEntries(files.map(([path]) => [path, digest(readFileSync(join(folder, path)))])));
}
