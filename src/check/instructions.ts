import type { Task } from "../bench/bench.js";
import { inspectInstructions } from "../trial/fixture-rules.js";
import type { Runtime } from "../trial/runtime.js";
import { type Diagnostic, problem, warning } from "./diagnostic.js";

/** Checks that each arm's instructions reach that arm and no other, in every task that can be set up. */
export async function checkInstructions(runtime: Runtime, tasks: Task[]): Promise<Diagnostic[]> {
  const usable: Task[] = [];
  for (const task of tasks) {
    // A setup that fails is reported with its task.
    using workspace = await runtime.workspaces.borrow(task).catch(() => undefined);
    if (workspace) usable.push(task);
  }
  const { problems, warnings } = await inspectInstructions(runtime, usable);
  return [...problems.map(problem), ...warnings.map(warning)];
}
