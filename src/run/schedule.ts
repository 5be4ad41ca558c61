import type { Arm } from "../bench/bench.js";
import { Unreachable } from "../meter/refusals.js";
import type { Store } from "../results/store.js";
import { isGraded, type Trial, trialId } from "../results/trial.js";
import { sum } from "../stats/summary.js";
import { unique } from "../system/collections.js";
import { RigError } from "../system/errors.js";
import { stoppedArms } from "../verdict/stopping.js";
import { Study } from "../verdict/study.js";
import { type Block, keyOf } from "./plan.js";
import type { Attempt } from "./trial.js";

/** How many trials of one arm may be lost in a row: few if it has never worked, more once it has. */
const PATIENCE = { untried: 3, proven: 8 };

export interface Schedule {
  store: Store;
  concurrency: number;
  retries: number;
  /** The repeats after which the results are looked at. */
  stages: number[];
  runTrial(block: Block, arm: Arm, attempt: number): Promise<Attempt>;
  onTrial(trial: Trial, willRetry: boolean): void;
  onStop(repeats: number, spared: number): void;
}

/** The blocks with trials still to run, each with just those arms. A failure stands; a lost trial gets another chance. */
export function pendingBlocks(blocks: Block[], store: Store): Block[] {
  const study = new Study(store.results);
  const stopped = new Map(
    unique(blocks.map(({ model }) => model)).map((model) => [model, stoppedArms(study, model.name)]),
  );
  const isPending = (block: Block, arm: Arm): boolean => {
    const trial = store.standing.get(trialId(keyOf(block, arm)));
    return !(trial && isGraded(trial)) && !stopped.get(block.model)?.has(arm.name);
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
  const health = new Health();
  let rest = blocks;
  for (const repeats of schedule.stages) {
    await runStage(
      rest.filter((block) => block.repeat <= repeats),
      schedule,
      health,
    );
    const later = rest.filter((block) => block.repeat > repeats);
    rest = later.length > 0 ? pendingBlocks(later, schedule.store) : [];
    const spared = countTrials(later) - countTrials(rest);
    if (spared > 0) schedule.onStop(repeats, spared);
  }
}

/** If the rig proves broken, the trials in flight finish and the cause is thrown. */
async function runStage(blocks: Block[], schedule: Schedule, health: Health): Promise<void> {
  const queue = blocks.values();
  const failures: unknown[] = [];
  const worker = async (): Promise<void> => {
    for (const block of queue) {
      for (const arm of block.arms) {
        if (failures.length > 0) return;
        health.record(arm, await runWithRetries(block, arm, schedule));
      }
    }
  };
  await Promise.all(
    Array.from({ length: schedule.concurrency }, () => worker().catch((error) => failures.push(error))),
  );
  if (failures.length > 0) throw failures[0];
}

async function runWithRetries(block: Block, arm: Arm, schedule: Schedule): Promise<RigError | undefined> {
  const { store } = schedule;
  for (let retry = 0; ; retry++) {
    const earlier = store.standing.get(trialId(keyOf(block, arm)))?.attempt ?? 0;
    const { trial, files, error } = await schedule.runTrial(block, arm, earlier + 1);
    store.add(trial, files);
    const willRetry = error !== undefined && !error.fatal && retry < schedule.retries;
    schedule.onTrial(trial, willRetry);
    if (!willRetry) return error;
  }
}

/** Ends a run that could only go on collecting errors. */
class Health {
  private readonly lostInARow = new Map<Arm, number>();
  private readonly proven = new Set<Arm>();

  record(arm: Arm, error: RigError | undefined): void {
    const lost = error ? (this.lostInARow.get(arm) ?? 0) + 1 : 0;
    this.lostInARow.set(arm, lost);
    if (!error) this.proven.add(arm);
    else if (error.fatal || error instanceof Unreachable) throw error;
    else if (lost >= (this.proven.has(arm) ? PATIENCE.proven : PATIENCE.untried)) {
      throw new RigError(
        `${lost} trials of "${arm.name}" in a row ended in an error. The last: ${error.message}`,
      );
    }
  }
}
