import type { Task } from "../bench/bench.js";
import type { GateKind, GateOptions } from "../bench/schema/gates.js";
import type { ShellResult } from "../process/shell.js";
import type { Message } from "../protocols/protocol.js";
import type { Trial, Vote } from "../results/trial.js";
import type { Patch } from "../workspace/patch.js";

/** A tool call, under every name that a bench might use for it. */
export interface CalledTool {
  name: string;
  aliases: string[];
  /** False for a made-up tool or unreadable arguments: the model tried, and nothing ran. */
  isReal: boolean;
}

/** What a finished trial left to be graded. */
export interface GateContext {
  task: Task;
  answer: string;
  calls: CalledTool[];
  patch: Patch;
  messages: Message[];
  /** The names of the bench's arms and servers, which a judge must not see. */
  blindedNames: string[];
  /** What gates measure beside their verdict. It is kept even if one then throws. */
  findings: Pick<Trial, "votes" | "context">;
  /** Runs some work that puts questions to a judge, and says what that cost. */
  consult<T>(
    judge: string,
    work: (ask: (system: string, prompt: string) => Promise<string>) => Promise<T>,
  ): Promise<{ value: T } & Pick<Vote, "tokens" | "costUsd">>;
  /** The folder with the agent's work and the hidden files. It is laid out when a gate first asks. */
  workspace(): Promise<string>;
  shell(command: string): Promise<ShellResult>;
}

export interface GateResult {
  pass: boolean;
  detail: string;
  output?: string;
  tests?: Trial["gates"][number]["tests"];
}

/** Throws a InfrastructureError when it cannot tell. */
export type Check<Kind extends GateKind> = (
  options: GateOptions[Kind],
  context: GateContext,
) => Promise<GateResult>;

export function resultOf(faults: string[]): GateResult {
  return { pass: faults.length === 0, detail: faults.join("; ") };
}
