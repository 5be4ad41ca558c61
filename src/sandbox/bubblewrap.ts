import { existsSync, mkdirSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { agentOf, type Bench } from "../bench/bench.js";
import type { SpawnOptions, WrapCommand } from "../process/processes.js";
import { ProcessScope } from "../process/processes.js";
import { isInside } from "../system/paths.js";
import { type Folders, sandboxTmpOf } from "../workspace/layout.js";
import type { Sandbox } from "./sandbox.js";
import type { Tunnel } from "./tunnel.js";
import {
  hiddenPaths,
  type Mount,
  mountArguments,
  neededInZones,
  solvedPaths,
  temporaryZones,
} from "./view.js";

/** The machine, read-only, without its processes or devices. */
export const BASE_ARGUMENTS = [
  ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL"],
  ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
];

/** Confines what a trial starts to that trial's folders. */
export class Bubblewrap implements Sandbox {
  readonly kind = "bubblewrap";
  private mounts: Mount[] | undefined;
  private readonly agentStartsServers: boolean;
  /** The folders of the arms' programs, and of their plugins' packages. Every arm sees them, so that all see the same. */
  private readonly armFolders: string[];
  private readonly solved: ReturnType<typeof solvedPaths>;

  /** With a tunnel, the agent and its commands have no network. */
  constructor(
    private readonly bubblewrap: string,
    private readonly bench: Bench,
    private readonly results: string[],
    private readonly tunnel: Tunnel | undefined,
  ) {
    this.solved = solvedPaths(bench);
    this.armFolders = bench.arms.flatMap(({ path, plugins }) => [
      ...path.map(({ folder }) => folder),
      ...plugins.map(({ folder }) => join(folder, "node_modules")).filter((folder) => existsSync(folder)),
    ]);
    this.agentStartsServers = bench.arms.some(
      (arm) =>
        arm.servers.length > 0 && bench.models.some((model) => typeof agentOf(model, arm) === "object"),
    );
  }

  open(folders: Folders): ProcessScope {
    return new ProcessScope(this.around(folders));
  }

  close(): void {
    this.tunnel?.close();
  }

  /** Found at the first command, because only paths that exist can be hidden, and the result folder is made late. */
  private get shared(): Mount[] {
    const { bench, results } = this;
    this.mounts ??= [
      ...neededInZones(
        [dirname(bench.file), process.execPath, ...this.armFolders],
        process.env.PATH ?? "",
      ).map((path): Mount => ({ kind: "read", path })),
      ...[...temporaryZones().filter((zone) => zone !== "/tmp"), ...hiddenPaths(bench, results)].map(
        (path): Mount => ({ kind: "hide", path }),
      ),
    ];
    return this.mounts;
  }

  /** A server may be the very code that a task from the past asks for, so one that we start keeps all of today's checkout. */
  private sharedFor(command: string[], { role }: SpawnOptions): Mount[] {
    const { all, fewest } = this.solved;
    if (role === "server" || all.length === 0) return this.shared;
    const liesInIt = all.some((entry) => command.some((word) => word.includes(entry)));
    const holdsPrograms = all.some((entry) => this.armFolders.some((folder) => isInside(folder, entry)));
    const hidden =
      holdsPrograms || (role === "agent" && (liesInIt || this.agentStartsServers)) ? fewest : all;
    // Nothing can be mounted below what is hidden without showing its name again.
    const rest = this.shared.filter(({ path }) => !hidden.some((above) => isInside(path, above)));
    return [...rest, ...hidden.map((path): Mount => ({ kind: "hide", path }))];
  }

  private around(folders: Folders): WrapCommand {
    return (command, place) => {
      // Programs that ignore TMPDIR get a /tmp that lasts from one command to the next.
      const tmp = sandboxTmpOf(folders);
      mkdirSync(tmp, { recursive: true });
      const isOffline = this.tunnel !== undefined && place.role !== "server";
      const tunnel = isOffline && place.role === "agent" ? this.tunnel : undefined;
      const own = ownFiles(place.role ? command : [], place, folders);
      const mounts: Mount[] = [
        { kind: "write", path: "/tmp", source: tmp },
        ...own.filter(({ kind }) => kind === "read"),
        ...this.sharedFor(command, place),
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
function ownFiles(command: string[], place: SpawnOptions, { root }: Folders): Mount[] {
  const words = [
    ...(place.role ? [place.cwd] : []),
    ...command,
    ...command.flatMap((word) => word.split(/[\s='"]/)),
  ];
  const outside = words.filter(
    (word) => isAbsolute(word) && !isInside(word, dirname(root)) && !temporaryZones().includes(word),
  );
  const { writable = [] } = place;
  for (const folder of writable) if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  return [
    ...neededInZones(outside, "").map((path): Mount => ({ kind: "read", path })),
    ...writable.map((path): Mount => ({ kind: "write", path })),
  ];
}
