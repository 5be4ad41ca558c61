import type { Endpoint } from "../../bench/endpoint.js";
import { NotRecorded } from "../../meter/known-replies.js";
import { isGraded, isRecorded, trialId } from "../../results/trial.js";
import { inParallel } from "../../system/collections.js";
import type { Prepared } from "../../trial/prepare.js";
import { runTrial } from "../../trial/run-trial.js";
import type { TrialResult } from "../../trial/steps.js";
import type { RunContext } from "../context.js";
import { type Block, keyOf } from "../plan.js";
import { schedulerFor } from "../scheduler.js";
import type { RecordedRun } from "./recorded-run.js";
import { SharedBlock } from "./shared-block.js";

type Played = Pick<TrialResult, "trial" | "files">;

/**
 * Runs some blocks on recorded replies alone, with no model. Returns their trials only if the recording answered every
 * one of them. To keep just those that it answered would keep the trials that never met the change, and hide its effect.
 */
export async function playRecording(
  run: RunContext,
  prepared: Prepared,
  endpoint: Endpoint,
  recording: RecordedRun,
  blocks: Block[],
): Promise<Played[] | undefined> {
  const { runtime, plan, store, budget } = run;
  const played: Played[] = [];

  const playBlock = async (block: Block): Promise<void> => {
    const { model, task, repeat } = block;
    const shared = new SharedBlock(recording.repliesOf(block));
    for (const arm of block.arms) {
      const attempt = (store.lastAttempt(trialId(keyOf(block, arm)))?.attempt ?? 0) + 1;
      const known = { replies: shared.replies, mayAsk: false };
      const setting = { endpoint, concurrency: plan.concurrency, monitor: undefined, prepared, known };
      using workspace = await runtime.workspaces.borrow(task);
      const result = await runTrial(runtime, { model, arm, task, repeat, attempt, ...setting }, workspace);
      budget.charge(result.trial);
      if (!isGraded(result.trial) || !isRecorded(result.trial)) throw new NotRecorded(result.trial.id);
      shared.add(result);
    }
    played.push(...shared.release(true).map(({ trial, files }) => ({ trial, files })));
  };

  const scheduler = schedulerFor(blocks, store.results.run);
  try {
    for (;;) {
      const { results } = store;
      const batch = scheduler.next({
        ...results,
        trials: [...results.trials, ...played.map(({ trial }) => trial)],
      });
      if (batch.blocks.length === 0) return played;
      await inParallel(batch.blocks, plan.concurrency, playBlock);
    }
  } catch (error) {
    if (error instanceof NotRecorded) return undefined;
    throw error;
  }
}
