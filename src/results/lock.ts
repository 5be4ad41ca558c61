import { linkSync, readFileSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { startTimeOf } from "../process/process-table.js";
import { codeOf, UsageError } from "../system/errors.js";
import { parseJson } from "../system/json.js";
import { shownPath } from "../system/paths.js";
import { oneLine } from "../system/text.js";

/** A process on another machine cannot be looked up, so a holder shows that it lives by touching its lock. */
const HEARTBEAT_MS = 20_000;
const STALE_MINUTES = 5;

/** Keeps a second run out of a result folder, and returns the function that unlocks it. A stale lock is removed. */
export function lockFolder(folder: string, name = ".lock"): () => void {
  const lock = join(folder, name);
  for (let tries = 0; tries < 3; tries++) {
    if (tryToCreate(lock, JSON.stringify([hostname(), process.pid, startTimeOf(process.pid)]))) {
      const heartbeat = setInterval(
        () => utimes(lock, new Date(), new Date(), () => {}),
        HEARTBEAT_MS,
      ).unref();
      return () => {
        clearInterval(heartbeat);
        rmSync(lock, { force: true });
      };
    }
    if (!isStale(lock)) continue;
    // Two runs can both find it stale, and the slower must not remove the lock that the quicker has made since.
    const release = lockFolder(folder, `${name}-void`);
    try {
      if (isStale(lock)) rmSync(lock);
    } finally {
      release();
    }
  }
  throw new UsageError(`${shownPath(folder)} cannot be locked. Use another folder.`);
}

/** A link appears whole or not at all, so another run never reads an empty lock and takes it for a stale one. */
function tryToCreate(lock: string, holder: string): boolean {
  const draft = `${lock}-${process.pid}`;
  writeFileSync(draft, holder);
  try {
    try {
      linkSync(draft, lock);
    } catch {
      // Some file systems have no links.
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
function isStale(lock: string): boolean {
  let holder: unknown;
  let ageMs: number;
  try {
    holder = parseJson(readFileSync(lock, "utf8"));
    ageMs = Date.now() - statSync(lock).mtimeMs;
  } catch {
    return false;
  }
  const [host, pid, startTime] = Array.isArray(holder) ? holder : [];
  if (typeof host === "string" && host !== hostname() && ageMs < STALE_MINUTES * 60_000) {
    throw new UsageError(
      `Process ${pid} on ${oneLine(host, 80)} is writing to ${shownPath(dirname(lock))}. Wait for it, or use another folder. ` +
        `If it has died, delete ${shownPath(lock)} or wait ${STALE_MINUTES} minutes.`,
    );
  }
  if (host !== hostname() || startTimeOf(pid) !== startTime) return true;
  throw new UsageError(
    `Process ${pid} is writing to ${shownPath(dirname(lock))}. Wait for it, or use another folder.`,
  );
}
