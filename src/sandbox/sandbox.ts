import { existsSync, mkdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import type { Bench } from "../bench/bench.js";
import { downloadCaches } from "../system/environment.js";
import { isInside } from "../system/paths.js";
import type { Confine, Place } from "../system/processes.js";
import type { Folders } from "../workspace/layout.js";
import { BASE_ARGUMENTS } from "./bubblewrap.js";
import type { Tunnel } from "./tunnel.js";
import {
  hiddenPaths,
  type Mount,
  mountArguments,
  neededInZones,
  solvedPaths,
  temporaryZones,
} from "./view.js";

/** Launchers that fetch a server, and would fetch it for every trial if they could not keep it. */
const DOWNLOADERS = ["npx", "npm", "uvx", "uv"];

/** Confines what a trial starts to that trial's folders. */
export class Sandbox {
  private readonly shared: Mount[];
  /** A server may be that very code, so it alone keeps these. */
  private readonly solved: Mount[];

  /** With a tunnel, the agent and its commands have no network. */
  constructor(
    private readonly bubblewrap: string,
    bench: Bench,
    out: string,
    private readonly tunnel: Tunnel | undefined,
  ) {
    const hidden = [...temporaryZones().filter((zone) => zone !== "/tmp"), ...hiddenPaths(bench, out)];
    const needed = neededInZones([dirname(bench.file), process.execPath], process.env.PATH ?? "");
    this.shared = [
      ...needed.map((path): Mount => ({ kind: "read", path })),
      ...hidden.map((path): Mount => ({ kind: "hide", path })),
    ];
    this.solved = solvedPaths(bench).map((path): Mount => ({ kind: "hide", path }));
  }

  around(folders: Folders): Confine {
    return (command, place) => {
      // Programs that ignore TMPDIR get a /tmp that lasts from one command to the next.
      const tmp = join(folders.root, "slash-tmp");
      mkdirSync(tmp, { recursive: true });
      const isOffline = this.tunnel !== undefined && place.role !== "server";
      const tunnel = isOffline && place.role === "agent" ? this.tunnel : undefined;
      const own = place.role ? ownFiles(command, place, folders) : [];
      const mounts: Mount[] = [
        { kind: "write", path: "/tmp", source: tmp },
        ...own.filter(({ kind }) => kind === "read"),
        ...this.shared,
        ...(place.role === "server" ? [] : this.solved),
        ...own.filter(({ kind }) => kind === "write"),
        { kind: "write", path: folders.root },
        ...(tunnel ? [{ kind: "read", path: tunnel.socket } as const] : []),
      ];
      const options = [...BASE_ARGUMENTS, ...(isOffline ? ["--unshare-net"] : []), ...mountArguments(mounts)];
      return [
        this.bubblewrap,
        ...options,
        "--chdir",
        place.cwd,
        "--",
        ...(tunnel?.around(command) ?? command),
      ];
    };
  }
}

/** What a server's or an agent's own command line needs. The run's folder, with the other trials in it, is never that. */
function ownFiles(command: string[], place: Place, { root }: Folders): Mount[] {
  const words = [place.cwd, ...command, ...command.flatMap((word) => word.split(/[\s='"]/))];
  const outside = words.filter(
    (word) => isAbsolute(word) && !isInside(word, dirname(root)) && !temporaryZones().includes(word),
  );
  const downloads =
    place.role === "server" && DOWNLOADERS.includes(basename(command[0] ?? ""))
      ? Object.values(downloadCaches())
      : [];
  for (const folder of [...downloads, ...(place.writable ?? [])])
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  return [
    ...neededInZones(outside, "").map((path): Mount => ({ kind: "read", path })),
    ...[...downloads, ...(place.writable ?? [])].map((path): Mount => ({ kind: "write", path })),
  ];
}
