import { readdirSync, readFileSync } from "node:fs";

const HAS_PROC = process.platform === "linux";

/** Sends a signal to a process, or to a group by its negative id. False if there was none to take it. */
export function sendSignal(target: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, name);
  } catch {
    return false;
  }
}

/** Empty where there is no /proc. */
export function allProcessIds(): number[] {
  return HAS_PROC ? readdirSync("/proc").map(Number).filter(Number.isInteger) : [];
}

export function isGroupRunning(group: number): boolean {
  if (!sendSignal(-group, 0)) return false;
  return !HAS_PROC || allProcessIds().some((pid) => statusOf(pid)?.group === group);
}

/** Tells a process from a later one with the same id. Undefined if it is not running. */
export function startTimeOf(pid: number): string | undefined {
  if (HAS_PROC) return statusOf(pid)?.startTime;
  return sendSignal(pid, 0) ? "running" : undefined;
}

export function carriesMarker(pid: number, marker: string): boolean {
  return procFile(pid, "environ").includes(marker);
}

/** Zombies do not count: in a container without an init, nothing ever reaps them. */
function statusOf(pid: number): { group: number; startTime: string } | undefined {
  const stat = procFile(pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return stat && fields[0] !== "Z" ? { group: Number(fields[2]), startTime: fields[19] ?? "" } : undefined;
}

function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}
