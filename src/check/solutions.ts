import type { Solution, Task } from "../bench/bench.js";
import { checkerOf } from "../gates/gates.js";
import { InfrastructureError, messageOf, UsageError } from "../system/errors.js";
import { shownPath } from "../system/paths.js";
import { Grader, type Grades } from "../trial/grade.js";
import type { Runtime } from "../trial/runtime.js";
import { applyPatchFile, NO_CHANGE, takePatch } from "../workspace/patch.js";

export type SolutionWork = Omit<Solution, "location">;

export class DoesNotApply extends UsageError {
  constructor(
    file: string,
    readonly complaint: string,
  ) {
    super(
      `${shownPath(file)}:1: This does not apply to the fixture (${complaint}). Make it again with git diff --relative, in the fixture's folder.`,
    );
  }
}

/** It still makes the calls that are required, unless they are all that is: other gates must be able to fail too. */
export function doingNothing({ gates }: Task): SolutionWork {
  return gates.every((gate) => checkerOf(gate).requiredCalls) ? { calls: [] } : {};
}

export const passes = ({ gates }: Grades): boolean => gates.every((gate) => gate.pass);

/** Grades a solution by the very path that an agent's work takes: into a workspace, out as a diff, to the gates. */
export async function gradeSolution(runtime: Runtime, task: Task, solution: SolutionWork): Promise<Grades> {
  const { patch: file, answer = "", calls = requiredCalls(task) } = solution;
  using workspace = await runtime.workspaces.borrow(task);
  if (file) {
    await applyPatchFile(workspace, file).catch((error) => {
      throw new DoesNotApply(file, messageOf(error));
    });
  }
  const grader = new Grader(runtime, workspace, {
    task,
    answer,
    calls: calls.map((name) => ({ name, aliases: [], isReal: true })),
    patch: task.fixture ? await takePatch(workspace, task.ignore) : NO_CHANGE,
    messages: [],
    findings: { votes: [], context: null },
  });
  return await grader.grade().catch((error) => {
    runtime.signal.throwIfAborted();
    throw new InfrastructureError(messageOf(error));
  });
}

/** A solution that lists no tool calls is assumed to make the calls that the task requires. */
function requiredCalls({ gates }: Task): string[] {
  return gates.flatMap((gate) => checkerOf(gate).requiredCalls ?? []);
}
