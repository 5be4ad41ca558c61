import type { Work } from "./work.js";

export interface Graded {
  passed: boolean;
  answer: string;
}

export interface Harness {
  name: string;
  /** The program, to which `--version` can be added. */
  command: string[];
  variables: Record<string, string>;
  installed: { bytes: number; dependencies: number };
  /** Whether the tool's result goes back to the model, in a second request. */
  returnsResult: boolean;
  /** How its setup differs from the others'. */
  notes: string[];
  /** Writes its config into `folder`, and returns the command that does the work there. */
  prepare(folder: string, work: Work): string[];
  /** The trials that the command stored. */
  readResults(folder: string): Promise<Graded[]>;
}
