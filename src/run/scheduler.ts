import type { Arm } from "../bench/bench.js";
import type { Results } from "../results/results.js";
import type { RecordedPlan, Run } from "../results/run.js";
import { isGraded, trialId } from "../results/trial.js";
import { sum } from "../stats/summary.js";
import { unique } from "../system/collections.js";
import { stagesOf } from "../verdict/alpha-spending.js";
import { stoppedArms } from "../verdict/stopping.js";
import { Study } from "../verdict/study.js";
import type { Block } from "./plan.js";
import { keyOf } from "./plan.js";

/** Blocks that can run before the results are looked at again. */
interface Batch {
  blocks: Block[];
  /** The number of repeats that will be complete once it has run. */
  repeats: number;
  /** How many more trials are expected after it. */
  trialsAfter: number;
}

/** Decides which of one model's blocks run next. */
export interface Scheduler {
  /** A batch with no blocks ends the model's run. */
  next(results: Results): Batch;
}

/** The scheduler of some blocks, with the looks of the run's latest plan. */
export function schedulerFor(blocks: Block[], { plans, method }: Run): Scheduler {
  const { repeats, rules, inTurns } = plans.at(-1) as RecordedPlan;
  const looks = stagesOf(repeats, rules.stop, method);
  return stagedScheduler(
    blocks,
    inTurns.includes(blocks[0]?.model.name ?? "") ? stagesInTurns(looks) : looks,
  );
}

/**
 * Models that take turns are switched once in each stage. Two stages let each go first once, which cancels a steady
 * drift. A run that may stop early has up to four. To skip the other looks only makes a false finding less likely.
 */
function stagesInTurns(looks: number[]): number[] {
  const repeats = looks.at(-1) ?? 1;
  if (looks.length === 1) return unique([Math.ceil(repeats / 2), repeats]);
  return unique([1, 2, 3, 4].map((quarter) => looks[Math.ceil((looks.length * quarter) / 4) - 1] ?? repeats));
}

/** Runs the repeats in stages, and drops an arm once its verdict is known. A fixed run has one stage. */
function stagedScheduler(planned: Block[], stages: number[]): Scheduler {
  const tried = new Set<string>();
  return {
    next(results) {
      // This is computed each time, because rerunning a lost trial can restart a comparison that had stopped.
      const pending = pendingBlocks(planned, results, tried);
      const repeats = stages.find((stage) => pending.some(({ repeat }) => repeat <= stage)) ?? 0;
      const blocks = pending.filter(({ repeat }) => repeat <= repeats);
      for (const block of blocks) for (const arm of block.arms) tried.add(trialId(keyOf(block, arm)));
      return { blocks, repeats, trialsAfter: countTrials(pending) - countTrials(blocks) };
    },
  };
}

/** The blocks with trials still to run, each with just those arms. A lost trial runs again, and a failed one does not. */
export function pendingBlocks(blocks: Block[], results: Results, tried: Iterable<string> = []): Block[] {
  const study = new Study(results);
  const done = new Set([...tried, ...results.trials.filter(isGraded).map(({ id }) => id)]);
  const stopped = new Map(
    unique(blocks.map(({ model }) => model)).map((model) => [
      model,
      [false, true].map((judged) => stoppedArms(study, model.name, judged)),
    ]),
  );
  const isPending = (block: Block, arm: Arm): boolean =>
    !done.has(trialId(keyOf(block, arm))) &&
    !stopped.get(block.model)?.[Number(study.isJudged(block.task.id))]?.has(arm.name);
  return blocks
    .map((block) => ({ ...block, arms: block.arms.filter((arm) => isPending(block, arm)) }))
    .filter((block) => block.arms.length > 0);
}

export function countTrials(blocks: Block[]): number {
  return sum(blocks.map((block) => block.arms.length));
}
