import type { ResolvedArm } from "../../arms/exposure.js";
import type { Arm, Task } from "../../bench/bench.js";
import { doubtsAboutTools } from "../../gates/tools-lint.js";
import { shownPath } from "../../system/paths.js";
import type { Runtime } from "../../trial/runtime.js";
import type { Observer } from "../observer.js";
import type { ResolvedConfig } from "../resolve-variables.js";
import type { SourceGuard } from "../resume/source-guard.js";
import { listServerTools, prepareTask, resolveArm } from "./preflight.js";

export interface Prepared {
  referenceLines: Map<Task, number | undefined>;
  equipment: Map<Arm, ResolvedArm>;
}

/** What a trial of some task and arm needs of all that. */
export function preparedFor(
  { referenceLines, equipment }: Prepared,
  task: Task,
  arm: Arm,
): { referenceLines: number | undefined; equipment: ResolvedArm; everyArm: ResolvedArm[] } {
  return {
    referenceLines: referenceLines.get(task),
    equipment: equipment.get(arm) ?? resolveArm(arm, []),
    everyArm: [...equipment.values()],
  };
}

/** Sets up every fixture that some tasks need, and meets every server. */
export async function prepare(
  runtime: Runtime,
  due: Task[],
  config: ResolvedConfig,
  observer: Observer,
  guard?: SourceGuard,
): Promise<Prepared> {
  const prepared: Prepared = { referenceLines: new Map(), equipment: new Map() };
  const tasks = runtime.bench.tasks.filter((task) => due.includes(task));
  const announced = new Set<string>();
  for (const [index, task] of tasks.entries()) {
    const step =
      task.fixture && task.setup && `Setting up ${shownPath(task.fixture)} ${task.ref?.name ?? ""}`.trim();
    if (step && !announced.has(step)) observer.doing(step);
    if (step) announced.add(step);
    prepared.referenceLines.set(task, await prepareTask(runtime, task, (message) => observer.warn(message)));
    // Servers come after the first task, whose workspace they borrow, and before the slow setups of the rest.
    if (index > 0) continue;
    for (const arm of runtime.bench.arms) {
      const bound = config.arms.get(arm);
      if (bound?.servers.length) observer.doing(`Starting the servers of ${arm.name}`);
      const handshakes = bound ? await listServerTools(runtime, bound, task) : [];
      if (bound) guard?.checkServers(arm, handshakes, task);
      prepared.equipment.set(arm, resolveArm(bound ?? arm, handshakes));
    }
  }
  for (const task of tasks)
    for (const warning of doubtsAboutTools(
      task,
      runtime.bench,
      (arm) => prepared.equipment.get(arm)?.serverTools ?? [],
    ))
      observer.warn(`The task "${task.id}" ${warning}`);
  return prepared;
}
