import { linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { codeOf, UsageError } from "../system/errors.js";
import { shownPath } from "../system/paths.js";
import { startTimeOf } from "../system/process-table.js";

/** Keeps a second run out of a result folder, and returns the way to let it in. A dead holder's lock is void. */
export function lockFolder(folder: string): () => void {
  const lock = join(folder, ".lock");
  for (let tries = 0; tries < 3; tries++) {
    if (tryToCreate(lock, JSON.stringify([hostname(), process.pid, startTimeOf(process.pid)]))) {
      return () => rmSync(lock, { force: true });
    }
    const holder = livingHolder(lock);
    if (holder) {
      throw new UsageError(
        `Process ${holder} is writing to ${shownPath(folder)}. Wait for it, or use another folder.`,
      );
    }
    rmSync(lock, { force: true });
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

function livingHolder(lock: string): number | undefined {
  try {
    const [host, pid, startTime] = JSON.parse(readFileSync(lock, "utf8"));
    return host === hostname() && startTimeOf(pid) === startTime ? pid : undefined;
  } catch {
    return undefined;
  }
}
