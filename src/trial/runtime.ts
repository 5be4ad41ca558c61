import { dirname, join } from "node:path";
import type { Crew } from "../agents/resolve.js";
import type { Bench } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { Servers } from "../mcp/servers.js";
import { Meter } from "../meter/meter.js";
import type { WrapCommand } from "../process/processes.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { Tunnel } from "../sandbox/tunnel.js";
import type { Secrets } from "../system/secrets.js";
import type { FixtureCache } from "../workspace/cache.js";
import { privatePaths } from "../workspace/fixture.js";
import type { Folders } from "../workspace/layout.js";
import { Workspaces } from "../workspace/workspaces.js";
import { Ports } from "./ports.js";

/** What all the trials of a run share. */
export interface Runtime {
  bench: Bench;
  crew: Crew;
  judges: Map<string, Endpoint>;
  /** Nothing where there is no sandbox. */
  confine(folders: Folders): WrapCommand | undefined;
  meter: Meter;
  ports: Ports;
  servers: Servers;
  workspaces: Workspaces;
  secrets: Secrets;
  /** Aborts when the run is interrupted. */
  signal: AbortSignal;
}

interface Parts
  extends Pick<Runtime, "bench" | "secrets" | "signal">,
    Partial<Pick<Runtime, "crew" | "judges">> {
  bubblewrap: string | undefined;
  /** The result folder, if there is one. */
  out?: string;
  fixtureCache?: FixtureCache;
}

/** Builds a rig for some work, and takes it down after. */
export async function withRig<T>(parts: Parts, work: (runtime: Runtime) => Promise<T>): Promise<T> {
  const { bench, bubblewrap, secrets, signal, crew = new Map(), judges = new Map() } = parts;
  const { out = join(dirname(bench.file), ".liftbench") } = parts;
  const workspaces = new Workspaces(privatePaths(bench), signal, parts.fixtureCache);
  const meter = await Meter.start();
  const ports = new Ports(bench.network === "none");
  let tunnel: Tunnel | undefined;
  let sandbox: Sandbox | undefined;
  const confine: Runtime["confine"] = (folders) => sandbox?.around(folders);
  const servers = new Servers(workspaces, confine, signal);
  try {
    if (bench.network === "none")
      tunnel = await Tunnel.open(join(workspaces.scratch().root, "m"), meter.port);
    if (bubblewrap) sandbox = new Sandbox(bubblewrap, bench, out, tunnel);
    return await work({ bench, crew, judges, confine, meter, ports, servers, workspaces, secrets, signal });
  } finally {
    tunnel?.close();
    meter.close();
    await servers.close();
    workspaces.close();
  }
}
