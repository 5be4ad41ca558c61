import type { Arm } from "../bench/bench.js";
import type { Store } from "../results/store.js";
import { isGraded, trialId } from "../results/trial.js";
import { sum } from "../stats/summary.js";
import { inParallel, unique } from "../system/collections.js";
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
export function pendingBlocks(blocks: Block[], store: Store, tried?: ReadonlySet<string>): Block[] {
  const study = new Study(store.results);
  const stopped = new Map(
    unique(blocks.map(({ model }) => model)).map((model) => [
      model,
      [false, true].map((judged) => stoppedArms(study, model.name, judged)),
    ]),
  );
  const isPending = (block: Block, arm: Arm): boolean => {
    const id = trialId(keyOf(block, arm));
    const trial = store.lastAttempt(id);
    if (tried?.has(id)) return false;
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
  const tried = new Set<string>();
  // Asked anew each time, since a lost trial that is made up for can reopen a comparison that had stopped.
  const untried = (): Block[] => pendingBlocks(blocks, schedule.store, tried);
  let left = untried();
  for (const repeats of schedule.stages) {
    for (
      let due = dueBy(left, repeats);
      due.length > 0 && schedule.budget.allowsMore();
      due = dueBy(left, repeats)
    ) {
      for (const block of due) for (const arm of block.arms) tried.add(trialId(keyOf(block, arm)));
      await runStage(due, schedule);
      const expected = countTrials(left) - countTrials(due);
      left = untried();
      if (countTrials(left) < expected) schedule.observer.stopped(repeats, expected - countTrials(left));
    }
  }
}

function dueBy(blocks: Block[], repeats: number): Block[] {
  return blocks.filter((block) => block.repeat <= repeats);
}

function runStage(blocks: Block[], { runner, budget, concurrency }: Schedule): Promise<void> {
  return inParallel(blocks, concurrency, async (block, isStopping) => {
    if (budget.allowsMore()) await runner.run(block, isStopping);
  });
}
