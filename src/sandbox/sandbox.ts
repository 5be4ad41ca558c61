import { ProcessScope } from "../process/processes.js";
import type { Folders } from "../workspace/layout.js";

/** Where the commands of agents, servers and gates run. */
export interface Sandbox {
  /** `missing` is a sandbox that was wanted and could not be had. */
  readonly kind: "bubblewrap" | "none" | "missing";
  /** What the user should be told before an agent runs in it. */
  readonly warning?: string;
  /** A scope whose processes can write only to these folders. */
  open(folders: Folders): ProcessScope;
  close(): void;
}

export const NO_SANDBOX: Sandbox = { kind: "none", open: () => new ProcessScope(), close() {} };
