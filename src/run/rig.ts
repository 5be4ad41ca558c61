import type { Bench } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import type { Servers } from "../mcp/servers.js";
import type { Meter } from "../meter/meter.js";
import type { Confine } from "../system/processes.js";
import type { Secrets } from "../system/secrets.js";
import type { Folders } from "../workspace/layout.js";
import type { Workspaces } from "../workspace/workspaces.js";
import type { Crew } from "./crew.js";

/** What all the trials of a run share. */
export interface Rig {
  bench: Bench;
  crew: Crew;
  judges: Map<string, Endpoint>;
  /** Nothing where there is no sandbox. */
  confine(folders: Folders): Confine | undefined;
  meter: Meter;
  servers: Servers;
  workspaces: Workspaces;
  secrets: Secrets;
  /** Aborts when the run is interrupted. */
  signal: AbortSignal;
}
