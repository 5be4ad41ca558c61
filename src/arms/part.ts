import type { Arm, Bench } from "../bench/bench.js";
import type { ServerTools } from "../mcp/server-tools.js";
import type { Trial } from "../results/trial.js";
import type { Folders } from "../workspace/layout.js";
import type { Wire } from "./wire.js";

/** An arm with its variables filled in, and with what its servers offer. */
export interface ResolvedArm extends Arm {
  serverTools: ServerTools[];
}

/** Whether the model was offered one of an arm's parts, and whether it used it. Null is unknown, or does not apply. */
export type PartExposure = Omit<Trial["exposure"]["parts"][number], "kind">;

/** One kind of thing that an arm can give an agent. */
export interface ArmPart {
  /** What results and messages call it. */
  kind: string;
  /** The arm's parts of this kind by name, each with a value that differs whenever the part does. */
  items(arm: Arm): [name: string, content: unknown][];
  /**
   * JSON that changes whenever a trial could, so that a resume never mixes two versions. For stored runs to resume, a
   * new kind must give undefined for an arm without it. `portable` fills in the variables that are no keys or places.
   */
  fingerprint(arm: Arm, bench: Bench, portable: <T>(value: T) => T): unknown;
  /** Checks whether each of the arm's own parts is in a trial's requests. */
  exposure(own: ResolvedArm, wire: Wire): PartExposure[];
  /** The names of another arm's parts that are in a trial's requests, though its own arm lacks them. */
  leaks(other: ResolvedArm, own: ResolvedArm, wire: Wire): string[];
  /** What it puts into prompts, which is then no sign of a leak. */
  texts?(own: ResolvedArm): string[];
  /** Puts files into a trial's folders, and gives the fields of the arm that now point there. */
  install?(arm: Arm, folders: Folders): Promise<Partial<Arm>>;
  /** Patterns of what it may leave in the workspace, to be kept out of the patch. */
  ignore?(arm: Arm): string[];
  /** What `liftbench list` prints, if that is not its items. */
  show?(arm: Arm): unknown;
}
