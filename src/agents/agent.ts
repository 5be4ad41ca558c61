import type { Arm, Task } from "../bench/bench.js";
import type { ServerTools } from "../mcp/server-tools.js";
import type { ServerLog, Servers } from "../mcp/servers.js";
import type { Session } from "../meter/session.js";
import type { Environment } from "../process/environment.js";
import type { ProcessScope } from "../process/processes.js";
import type { Trial } from "../results/trial.js";
import type { Folders } from "../workspace/layout.js";

/** All that an agent gets for one trial. */
export interface AgentContext {
  task: Task;
  /** Its skills are copies, in the trial's home. */
  arm: Arm;
  folders: Folders;
  env: Environment;
  /** Where the meter listens. The session has the key for it. */
  origin: string;
  /** Whether it can reach nothing else. */
  isOffline: boolean;
  session: Session;
  scope: ProcessScope;
  servers: Servers;
  report: AgentReport;
}

/** What the meter cannot see. An agent fills it in as it goes, so that it survives a timeout. */
export interface AgentReport {
  toolErrors: number | null;
  /** What this trial's own servers offered, if the agent lets us see. */
  serverTools: ServerTools[] | undefined;
  serverLogs: ServerLog[];
  /** The agent's own count of what it did. */
  own: (Pick<Trial, "usage" | "costUsd"> & { toolCalls: string[]; countedBy?: "tokenizer" }) | undefined;
  /** Set by an agent that asked no model, so that the meter has nothing to show. */
  exposure?: Trial["exposure"];
  /** The size of the context that a oneshot trial got. */
  context?: Omit<NonNullable<Trial["context"]>, "coverage" | "missing">;
  log: string;
}

/** Starts the session's clock, works until done or until the session's signal aborts, and returns the answer. */
export type Agent = (context: AgentContext) => Promise<string>;

/** The agent gave up or crashed on its own account. That is a failed task. */
export class AgentFailed extends Error {}
