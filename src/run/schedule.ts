import type { Arm } from "../bench/bench.js";
import type { Store } from "../results/store.js";
import { isGraded, trialId } from "../results/trial.js";
import { sum } from "../stats/summary.js";
import { unique } from "../system/collections.js";
import { stoppedArms } from "../verdict/stopping.js";
import { Study } from "../verdict/study.js";
import type { BlockRunner } from "./block.js";
import type { Budget } from "./budget.js";
import type { Observer } from "./observer.js";
import { type Block, keyOf } from "./plan.js";

export interface Schedule {
  runner: BlockRunner;
  store: Store;
  budget: Budget;
  observer: Observer;
  concurrency: number;
  /** The repeats after which the results are looked at. */
  stages: number[];
}

/** The blocks with trials still to run, each with just those arms. A failure stands; a lost trial gets another chance. */
export function pendingBlocks(blocks: Block[], store: Store): Block[] {
  const study = new Study(store.results);
  const stopped = new Map(
    unique(blocks.map(({ model }) => model)).map((model) => [
      model,
      [false, true].map((judged) => stoppedArms(study, model.name, judged)),
    ]),
  );
  const isPending = (block: Block, arm: Arm): boolean => {
    const trial = store.standing.get(trialId(keyOf(block, arm)));
    return (
      !(trial && isGraded(trial)) &&
      !stopped.get(block.model)?.[Number(study.isJudged(block.task.id))]?.has(arm.name)
    );
  };
  return blocks
    .map((block) => ({ ...block, arms: block.arms.filter((arm) => isPending(block, arm)) }))
    .filter((block) => block.arms.length > 0);
}

export function countTrials(blocks: Block[]): number {
  return sum(blocks.map((block) => block.arms.length));
}

/** Runs one model's blocks, pausing at each look to drop the arms whose verdict is known. */
export async function runBlocks(blocks: Block[], schedule: Schedule): Promise<void> {
  let rest = blocks;
  for (const repeats of schedule.stages) {
    await runStage(
      rest.filter((block) => block.repeat <= repeats),
      schedule,
    );
    const later = rest.filter((block) => block.repeat > repeats);
    rest = later.length > 0 ? pendingBlocks(later, schedule.store) : [];
    const spared = countTrials(later) - countTrials(rest);
    if (spared > 0) schedule.observer.stopped(repeats, spared);
  }
}

/** If the rig proves broken, the trials in flight finish and the cause is thrown. */
async function runStage(blocks: Block[], { runner, budget, concurrency }: Schedule): Promise<void> {
  const queue = blocks.values();
  const failures: unknown[] = [];
  const isStopping = (): boolean => failures.length > 0;
  const worker = async (): Promise<void> => {
    for (const block of queue) {
      if (isStopping() || !budget.allowsMore()) return;
      await runner.run(block, isStopping);
    }
  };
  await Promise.all(
    Array.from({ length: concurrency }, () => worker().catch((error) => failures.push(error))),
  );
  if (isStopping()) throw failures[0];
}
