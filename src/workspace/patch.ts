import { copyFileSync, mkdtempSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import ignore, { type Ignore } from "ignore";
import { unique } from "../system/collections.js";
import { decodeText } from "../system/text.js";
import { git, nulSeparated } from "./git.js";
import { makeFolders, WORK } from "./layout.js";
import { BY_PRODUCTS, type Template } from "./template.js";
import { remove } from "./tree.js";
import type { Workspace } from "./workspace.js";

export interface Patch {
  /** In git's format, binary files included. */
  bytes: Buffer;
  /** Every path that it touches, both ends of a rename included. */
  paths: string[];
  /** A renamed file counts once. */
  files: number;
  lines: number;
  /** Files that were written but that git ignores, caches and installed packages aside. */
  leftOut?: string[];
}

export class PatchTooLarge extends Error {}

const MAX_EDIT_MB = 100;
/** With a file's name and our own folder, still within what macOS can open. */
const MAX_PATH_BYTES = 600;
const MAX_LEFT_OUT = 50;
const NOISE = [...BY_PRODUCTS, "venv/", "coverage/", ".cache/", "*.pyc", "*.log", "*.tsbuildinfo"];
export const NO_CHANGE: Patch = { bytes: Buffer.alloc(0), paths: [], files: 0, lines: 0 };

/**
 * What was done to a workspace. The files themselves are compared with the template's commit, so it does not
 * matter what the agent committed, added to .gitignore or did to its own `.git`.
 */
export async function takePatch(workspace: Workspace, ignored: string[]): Promise<Patch> {
  const { template, folders } = workspace;
  const edits = await editedFiles(workspace, ignored);
  const dropped = await ignoredByGit(template, [...edits.keys()]);
  const written = dropped.filter((path) => edits.get(path) !== undefined);
  const leftOut = matcherOf(NOISE).filter(written).sort().slice(0, MAX_LEFT_OUT);
  for (const path of dropped) edits.delete(path);
  if (edits.size === 0) return { ...NO_CHANGE, leftOut };
  if ([...edits.values()].reduce<number>((sum, size) => sum + (size ?? 0), 0) > MAX_EDIT_MB * 1e6) {
    throw new PatchTooLarge(`The agent wrote over ${MAX_EDIT_MB} MB of files that git does not ignore.`);
  }

  // An index and an object store of its own keep this trial's work out of the template.
  const repository = join(template.folder, WORK, ".git");
  const scratch = mkdtempSync(join(dirname(folders.root), "diff-"));
  const env = {
    GIT_DIR: repository,
    GIT_WORK_TREE: folders.work,
    GIT_INDEX_FILE: join(scratch, "index"),
    GIT_OBJECT_DIRECTORY: scratch,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: join(repository, "objects"),
  };
  const run = (args: string[], paths: string[] = []): Promise<Buffer> =>
    git(folders.work, args, { env, input: paths.map((path) => `${path}\0`).join("") });
  try {
    makeFolders(folders.root);
    copyFileSync(join(repository, "index"), env.GIT_INDEX_FILE);
    // Dropping the entries first makes git read each file, whatever its size and time claim.
    const present = [...edits].filter(([, size]) => size !== undefined).map(([path]) => path);
    await run(["update-index", "--force-remove", "-z", "--stdin"], [...edits.keys()]);
    await run(["update-index", "--add", "--replace", "-z", "--stdin"], present);
    const diff = ["diff-index", "--cached", "--find-renames", "HEAD"];
    const [bytes, counts] = await Promise.all([
      run([...diff, "--binary"]),
      run([...diff, "--numstat", "-z"]),
    ]);
    return { bytes, ...readCounts(counts), leftOut };
  } finally {
    remove(scratch);
  }
}

/** The size of each file that may differ from the template and matches no pattern; nothing for one that is gone. */
async function editedFiles(
  workspace: Workspace,
  ignored: string[],
): Promise<Map<string, number | undefined>> {
  const { template } = workspace;
  const skipped = matcherOf(ignored);
  const edits = new Map<string, number | undefined>();
  const tooDeep: string[] = [];
  const isOfInterest = (folder: string): boolean => {
    if (!folder.startsWith(`${WORK}/`)) return false;
    if (Buffer.byteLength(folder) <= MAX_PATH_BYTES) return true;
    tooDeep.push(folder.slice(WORK.length + 1));
    return false;
  };
  for (const [full, stats] of await workspace.changes(isOfInterest)) {
    if (!full.startsWith(`${WORK}/`)) continue;
    const path = full.slice(WORK.length + 1);
    const isFile = stats?.isFile() || stats?.isSymbolicLink();
    const wasFile = template.tree.get(full)?.isDirectory() === false;
    if ((isFile || wasFile) && !skipped.ignores(path))
      edits.set(path, isFile ? Number(stats?.size) : undefined);
  }
  if ((await ignoredAmong(workspace, tooDeep, ignored)).length < tooDeep.length)
    throw new PatchTooLarge(`The agent made folders with a path of over ${MAX_PATH_BYTES} bytes.`);
  return edits;
}

/** Those of some paths whose changes would not be in a patch. */
export async function ignoredAmong(
  { template }: Workspace,
  paths: string[],
  ignored: string[],
): Promise<string[]> {
  const skipped = matcherOf(ignored);
  const inside = paths.map((path) => normalize(path)).filter((path) => !/^(\/|\.\.|\.\/?$)/.test(path));
  return unique([
    ...inside.filter((path) => skipped.ignores(path)),
    ...(await ignoredByGit(template, inside)),
  ]);
}

function matcherOf(ignored: string[]): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true }).add([...ignored, ".git"]);
}

async function ignoredByGit(template: Template, paths: string[]): Promise<string[]> {
  const isBeyondLink = (path: string): boolean =>
    path !== "." && (template.tree.get(`${WORK}/${path}`)?.isSymbolicLink() || isBeyondLink(dirname(path)));
  const asked = paths.filter((path) => !isBeyondLink(dirname(path)));
  if (asked.length === 0) return [];
  // "./" keeps a leading colon from being read as pathspec magic.
  const input = asked.map((path) => `./${path}\0`).join("");
  const output = await git(join(template.folder, WORK), ["check-ignore", "-z", "--stdin"], {
    input,
    allow: [1],
  });
  return nulSeparated(output).map((path) => path.slice(2));
}

function readCounts(numstat: Buffer): Omit<Patch, "bytes"> {
  const counts = { paths: [] as string[], files: 0, lines: 0 };
  const record = /([\d-]+)\t([\d-]+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g;
  for (const [, added, deleted, oldPath, path = ""] of numstat.toString().matchAll(record)) {
    counts.paths.push(...(oldPath ? [oldPath, path] : [path]));
    counts.files++;
    counts.lines += (Number(added) || 0) + (Number(deleted) || 0);
  }
  return counts;
}

export async function applyPatch(workspace: Workspace, patch: Uint8Array): Promise<void> {
  if (patch.length > 0) await git(workspace.folders.work, ["apply", "--whitespace=nowarn"], { input: patch });
}

/** Applies a patch file, also one that an editor or PowerShell saved with other line ends or as UTF-16. */
export async function applyPatchFile(workspace: Workspace, file: string): Promise<void> {
  const bytes = readFileSync(file);
  await applyPatch(workspace, bytes).catch(() => applyPatch(workspace, asGitWroteIt(bytes)));
}

export function asGitWroteIt(saved: Buffer): Buffer {
  return Buffer.from(decodeText(saved).replace(/(?<=[^\n])$/, "\n"));
}

/** A patch that was written earlier, with its counts. */
export async function readPatch(workspace: Workspace, bytes: Buffer): Promise<Patch> {
  if (bytes.length === 0) return NO_CHANGE;
  const count = (...flags: string[]): Promise<Buffer> =>
    git(workspace.folders.work, ["apply", "--numstat", "-z", ...flags], { input: bytes });
  const counts = readCounts(await count());
  // Here git names only the far end of a rename.
  return {
    ...counts,
    bytes,
    paths: unique([...counts.paths, ...readCounts(await count("--reverse")).paths]),
  };
}
