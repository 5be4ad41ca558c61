import type { Agent } from "../agents/agent.js";
import type { Bench } from "../bench/bench.js";
import type { Servers } from "../mcp/servers.js";
import type { Meter } from "../meter/meter.js";
import type { Secrets } from "../system/secrets.js";
import type { Workspaces } from "../workspace/workspaces.js";

/** What all the trials of a run share. */
export interface Rig {
  bench: Bench;
  agent: Agent;
  meter: Meter;
  servers: Servers;
  workspaces: Workspaces;
  secrets: Secrets;
  /** Aborts when the run is interrupted. */
  signal: AbortSignal;
}
