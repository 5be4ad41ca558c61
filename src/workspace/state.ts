import {
  chmodSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { create, extract, type ReadEntry } from "tar";
import { sum } from "../stats/summary.js";
import { InfrastructureError, UsageError } from "../system/errors.js";
import { digest } from "../system/hash.js";
import { isInside, shownPath } from "../system/paths.js";
import type { Folders } from "./layout.js";
import { readTree, remove } from "./tree.js";

const MAX_STATE_MB = 500;

/** The contents of a state folder. Unlike a fixture, it keeps `.git` and every other file. */
export interface State {
  /** A tar archive. */
  archive: Buffer;
  /** Where the folder lay. Its links and text files may spell that out, as git's remotes and worktrees do. */
  origin: string;
}

/** It lies outside the trial's root, which is all of the temporary folder that the sandbox shows to an agent. */
export function stateFolderOf({ root }: Pick<Folders, "root">): string {
  return `${root}-state`;
}

export async function packState(folder: string): Promise<State> {
  mkdirSync(folder, { recursive: true });
  const bytes = sum([...(await readTree(folder)).values()].map(({ size }) => Number(size)));
  if (bytes > MAX_STATE_MB * 1e6)
    throw new InfrastructureError(
      `The state in ${shownPath(folder)} is over ${MAX_STATE_MB} MB. Make it smaller.`,
    );
  return { archive: await create({ cwd: folder, strict: true }, ["."]).concat(), origin: folder };
}

/** In a trial's copy, such a link would lead nowhere, or to data that all trials share. */
export async function refuseLinksOutOf(folder: string): Promise<void> {
  for (const [path, stats] of await readTree(folder)) {
    const link = join(folder, path);
    if (stats.isSymbolicLink() && !isInside(resolve(dirname(link), readlinkSync(link)), folder))
      throw new UsageError(
        `${shownPath(link)} is a link that leads out of the task's state, so no trial would get its own copy of that. Put the file itself there.`,
      );
  }
}

/** Replaces a trial's state folder. Without a state, it only removes the folder. */
export async function layOutState(folders: Folders, state: State | undefined): Promise<void> {
  const folder = stateFolderOf(folders);
  remove(folder);
  if (state) await unpackState(state, folder);
}

export async function unpackState({ archive, origin }: State, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  // tar would drop or change an absolute link, so links are made afterwards.
  const links: ReadEntry[] = [];
  const filter = (_: string, entry: unknown): boolean => {
    const isLink = (entry as ReadEntry).type === "SymbolicLink";
    if (isLink) links.push(entry as ReadEntry);
    return !isLink;
  };
  await pipeline(Readable.from([archive]), extract({ cwd: folder, preserveOwner: false, filter }));
  if (origin !== folder && archive.includes(origin)) await rewriteTexts(folder, origin);
  for (const { path, linkpath = "" } of links) {
    const link = join(folder, path);
    if (isInside(realpathSync(dirname(link)), realpathSync(folder)))
      symlinkSync(moved(linkpath, origin, folder), link);
  }
}

/** Leaves alone a longer name that only starts like `from`. */
function moved(text: string, from: string, to: string): string {
  return text.split(from).reduce((done, next) => done + (/^[\w-]/.test(next) ? from : to) + next);
}

/** A binary file is left as it is, since a database's checksums would no longer match. */
async function rewriteTexts(folder: string, origin: string): Promise<void> {
  const asBytes = (path: string): string => Buffer.from(path).toString("latin1");
  for (const [path, stats] of await readTree(folder)) {
    const file = join(folder, path);
    const bytes = stats.isFile() ? readFileSync(file) : undefined;
    if (!bytes?.includes(origin) || bytes.includes(0)) continue;
    chmodSync(file, 0o600);
    writeFileSync(file, moved(bytes.toString("latin1"), asBytes(origin), asBytes(folder)), "latin1");
    chmodSync(file, Number(stats.mode));
  }
}

/** Changes when a name, a link or a file's content does. git rewrites its index whenever it looks at a repository. */
export async function digestState(folder: string): Promise<string> {
  const contents = [...(await readTree(folder))].flatMap(([path, stats]) => {
    const file = join(folder, path);
    if (stats.isSymbolicLink()) return [[path, readlinkSync(file)]];
    return stats.isFile() && !path.endsWith(".git/index") ? [[path, digest(readFileSync(file))]] : [];
  });
  return digest(Object.fromEntries(contents));
}
