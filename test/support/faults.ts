import { once } from "node:events";
import {
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll } from "vitest";
import { allProcessIds, sendSignal } from "../../src/process/process-table.js";
import { CLI } from "./paths.js";
import type { Project } from "./project.js";
import { toolFolder } from "./real-model.js";

export const FAULTY_SERVER = {
  command: process.execPath,
  args: [join(import.meta.dirname, "faulty-server.mjs")],
};

const rootOf = (project: Project) => dirname(project.folder);
const used = new Set<Project>();
const disks: (() => void)[] = [];

// What a failing test leaves can be too much for Node to remove.
afterAll(async () => {
  for (const release of disks) release();
  for (const project of used) for (const { pid } of processesOf(project)) sendSignal(pid, "SIGKILL");
  await execa("rm", ["-rf", ...[...used].map((project) => project.tmp)]);
});

/** bubblewrap, and a mark in PATH, which is all that git and the watchdog inherit. */
export function environmentOf(project: Project) {
  used.add(project);
  return { PATH: `${toolFolder("sandbox")}/bin:${process.env.PATH}:${project.home}/bin` };
}

/** The variables that set tripwire.mjs. */
export const tripwire = (setting: object) => ({
  NODE_OPTIONS: `--import=${pathToFileURL(join(import.meta.dirname, "tripwire.mjs"))}`,
  TRIPWIRE: JSON.stringify(setting),
});

/** Those that have the project's own folder in their environment, or work in it. */
function processesOf(project: Project) {
  return allProcessIds().flatMap((pid) => {
    try {
      const marks = readFileSync(`/proc/${pid}/environ`, "utf8") + readlinkSync(`/proc/${pid}/cwd`);
      if (!marks.includes(`${rootOf(project)}/`)) return [];
      return [{ pid, command: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ") }];
    } catch {
      return [];
    }
  });
}

/** The processes and temporary files that are still there once the watchdog has had its time. */
export async function leftovers(project: Project, tmp = project.tmp) {
  const deadline = Date.now() + 3000;
  for (;;) {
    const left = [...processesOf(project).map(({ command }) => command), ...readdirSync(tmp)];
    if (left.length === 0 || Date.now() > deadline) return left;
    await sleep(50);
  }
}

const LIMITS = { seconds: 45, megabytes: 500 };
/** Too small to hold a flood. */
export const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=128" };

/** Runs the bench, and throws if the harness passes a limit of time or memory. */
export async function runBounded(project: Project, env: object = {}) {
  const running = project.spawnRun([], { ...environmentOf(project), ...env });
  const start = Date.now();
  let excess = "";
  const watch = setInterval(() => {
    if (peakMegabytes(running.pid) > LIMITS.megabytes) excess ||= `${LIMITS.megabytes} MB`;
    if (Date.now() - start > LIMITS.seconds * 1000) excess ||= `${LIMITS.seconds} seconds`;
    if (excess) running.kill("SIGKILL");
  }, 20);
  const result = await running;
  clearInterval(watch);
  if (excess) throw new Error(`The run took over ${excess}.\n${result.stderr}`);
  return result;
}

function peakMegabytes(pid: number | undefined) {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  } catch {
    return 0;
  }
}

/** A tmpfs of 4 MB over a folder, in a mount namespace that only its own `run` enters. */
export async function smallDisk(project: Project, folder: string) {
  const isRoot = process.getuid?.() === 0;
  const mount = 'mkdir -p "$0" && mount -t tmpfs -o size=4m tmpfs "$0" && echo && exec cat';
  const namespaces = ["--mount", ...(isRoot ? [] : ["--map-root-user"])];
  const holder = execa("unshare", [...namespaces, "sh", "-c", mount, folder]);
  await Promise.race([once(holder.stdout, "data"), holder]);
  disks.push(() => holder.stdin.end());
  const path = `/proc/${holder.pid}/root${folder}`;
  const enter = [
    `--target=${holder.pid}`,
    "--mount",
    ...(isRoot ? [] : ["--user", "--preserve-credentials"]),
  ];
  return {
    /** The folder, as the test can reach it. */
    path,
    fill(room = 0) {
      try {
        writeFileSync(`${path}/ballast`, Buffer.alloc(5e6));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
      truncateSync(`${path}/ballast`, statSync(`${path}/ballast`).size - room);
    },
    makeRoom: () => rmSync(`${path}/ballast`),
    run: (out: string) =>
      execa("nsenter", [...enter, "env", "-C", project.folder, process.execPath, CLI, "run", "--out", out], {
        env: { ...environmentOf(project), HOME: project.home, TMPDIR: project.tmp },
        extendEnv: false,
        reject: false,
        stdin: "ignore",
        timeout: LIMITS.seconds * 1000,
        killSignal: "SIGKILL",
      }),
  };
}
