import type { State, WorkflowRun } from "../state.js";
import type { Blobs } from "./blobs.js";

export interface Call {
  state: State;
  blobs: Blobs;
  origin: string;
  /** The run that the runtime token belongs to. */
  run: WorkflowRun;
  body: Record<string, unknown>;
}

/** Keyed by twirp method. Each returns its response's JSON. */
export type Service = Record<string, (call: Call) => object>;
