import type { Arm, Bench, Task } from "../bench/bench.js";
import type { PluginActivity } from "../bench/plugins.js";
import type { AgentSpec } from "../bench/schema/common.js";
import type { ServerTools } from "../mcp/server-tools.js";
import type { Caveat, Trial } from "../results/trial.js";
import type { PrivatePaths } from "../workspace/fixture.js";
import type { Folders } from "../workspace/layout.js";
import type { Wire } from "./wire.js";

/** An arm with its variables filled in, and with what its servers offer. */
export interface ResolvedArm extends Arm {
  serverTools: ServerTools[];
  /** Once it is installed: a digest of each file that it put into the workspace, or null for one that it removed. */
  placed?: Map<string, string | null>;
}

/** One of an arm's parts. Its content differs whenever the part does. The parts of a group count as one change. */
export type Item = [name: string, content: unknown, group?: string];

/** Whether the model was offered one of an arm's parts, and whether it used it. Null is unknown, or does not apply. */
export interface PartExposure extends Pick<Trial["exposure"]["parts"][number], "name" | "offered" | "used"> {
  /** For a component of an item, such as a plugin's hook: its own kind, and the name of that item. */
  kind?: string;
  item?: string;
  caveat?: Caveat | false;
}

export interface FingerprintContext {
  bench: Bench;
  hidden: PrivatePaths;
  /** Fills in the variables that are no keys or places. */
  portable<T>(value: T): T;
}

/** The trial that an arm is installed in. */
export interface TrialSetting {
  task: Task;
  agent: AgentSpec;
  folders: Folders;
  hidden: PrivatePaths;
  /** The names of the arm's instructions and files that another arm can read in this task's fixture. */
  inFixture: string[];
  /** Set once Claude Code has run. */
  activity?: PluginActivity;
}

/** One kind of thing that an arm can give an agent. */
export interface ArmPart {
  /** What results and messages call it. */
  kind: string;
  items(arm: Arm): Item[];
  /**
   * JSON that changes whenever a trial could, so that a resume never mixes two versions. For stored runs to resume, a
   * new kind must give undefined for an arm without it.
   */
  fingerprint(arm: Arm, context: FingerprintContext): unknown;
  /** Checks whether each of the arm's own parts reached the agent. */
  exposure(own: ResolvedArm, wire: Wire, trial: TrialSetting): PartExposure[];
  /** The names of another arm's parts that are in a trial's requests, though its own arm lacks them. */
  leaks(other: ResolvedArm, own: ResolvedArm, wire: Wire): string[];
  /** What it puts into prompts, which is then no sign of a leak. */
  texts?(own: ResolvedArm): string[];
  /** Puts files into a trial's folders, and gives the fields of the arm that now point there. */
  install?(arm: Arm, trial: TrialSetting): Promise<Partial<ResolvedArm>>;
  /** Patterns of what it has left in the workspace, to be kept out of the patch. */
  ignore?(arm: ResolvedArm, folders: Folders): string[];
  /** What `liftbench list` prints, if that is not its items. */
  show?(arm: Arm): unknown;
}

/** The group of a part that came with a plugin. */
export function groupOfPlugin(plugin: string | undefined): string | undefined {
  return plugin && `the plugin ${plugin}`;
}

/** A fingerprint of some items by name, or undefined if there are none. */
export async function fingerprintEach<T>(
  items: T[],
  entryOf: (item: T) => Promise<[string, unknown]>,
): Promise<object | undefined> {
  return items.length > 0 ? Object.fromEntries(await Promise.all(items.map(entryOf))) : undefined;
}
