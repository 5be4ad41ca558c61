import { linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { codeOf, UsageError } from "../system/errors.js";
import { shownPath } from "../system/paths.js";
import { startTimeOf } from "../system/process-table.js";
import { parseJson } from "../system/text.js";

/** Keeps a second run out of a result folder, and returns the way to let it in. A dead holder's lock is void. */
export function lockFolder(folder: string, name = ".lock"): () => void {
  const lock = join(folder, name);
  for (let tries = 0; tries < 3; tries++) {
    if (tryToCreate(lock, JSON.stringify([hostname(), process.pid, startTimeOf(process.pid)]))) {
      return () => rmSync(lock, { force: true });
    }
    if (!isVoid(lock)) continue;
    // Two runs can both find it void, and the slower must not remove the lock that the quicker has made since.
    const release = lockFolder(folder, `${name}-void`);
    try {
      if (isVoid(lock)) rmSync(lock);
    } finally {
      release();
    }
  }
  throw new UsageError(`${shownPath(folder)} cannot be locked. Use another folder.`);
}

/** A link appears whole or not at all, so a rival never reads an empty lock and takes it for a dead one. */
function tryToCreate(lock: string, holder: string): boolean {
  const draft = `${lock}-${process.pid}`;
  writeFileSync(draft, holder);
  try {
    try {
      linkSync(draft, lock);
    } catch {
      // Also the way on file systems without links.
      writeFileSync(lock, holder, { flag: "wx" });
    }
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft);
  }
}

/** False if the lock is gone. Throws if its holder lives. */
function isVoid(lock: string): boolean {
  let holder: unknown;
  try {
    holder = parseJson(readFileSync(lock, "utf8"));
  } catch {
    return false;
  }
  const [host, pid, startTime] = Array.isArray(holder) ? holder : [];
  if (host !== hostname() || startTimeOf(pid) !== startTime) return true;
  throw new UsageError(
    `Process ${pid} is writing to ${shownPath(dirname(lock))}. Wait for it, or use another folder.`,
  );
}
