import { indexReplies, type KnownReply, type ReplyIndex } from "../../meter/known-replies.js";
import { readExchanges } from "../../meter/stored-exchanges.js";
import { folderOf, readTrajectory } from "../../results/details.js";
import { changedKeys } from "../../results/merge.js";
import type { Results } from "../../results/results.js";
import { blockKey, type RunEntry } from "../../results/run.js";
import { isGraded, type Trial } from "../../results/trial.js";
import { groupBy } from "../../system/collections.js";
import { REDACTED } from "../../system/redactor.js";
import { listed } from "../../system/text.js";
import type { Block } from "../plan.js";

/** One model's replies in an earlier run. */
export class RecordedRun {
  private readonly blocks: Map<string, Trial[]>;
  private readonly arms: Set<string>;

  private constructor(
    private readonly results: Results,
    model: string,
  ) {
    const trials = results.trials.filter((trial) => trial.model === model && !trial.replayed);
    this.blocks = groupBy(trials.filter(isGraded), ({ task, repeat }) => blockKey("", task, repeat));
    this.arms = new Set(trials.map(({ arm }) => arm));
  }

  /** The first of some runs that had this model with the same settings, or why none can be used. */
  static find(candidates: Results[], model: RunEntry): RecordedRun | string {
    const runs = candidates.filter(({ run }) => run.derived !== "replay");
    for (const results of runs) {
      const same = results.run.models.find(({ hash }) => hash === model.hash);
      if (same) return new RecordedRun(results, same.name);
    }
    const namesake = runs.flatMap(({ run }) => run.models).find(({ name }) => name === model.name);
    if (!namesake) return "the recorded run did not ask that model";
    return `the model has changed since the recording (its ${listed(changedKeys(namesake, model)) || "definition"})`;
  }

  /** Whether the earlier run finished this block, in each of its arms that it had. */
  has({ task, repeat, arms }: Block): boolean {
    const trials = this.blocks.get(blockKey("", task.id, repeat)) ?? [];
    const isThere = (name: string): boolean => !this.arms.has(name) || trials.some(({ arm }) => arm === name);
    return (
      trials.length > 0 &&
      trials.every((trial) => folderOf(this.results, trial)) &&
      arms.every(({ name }) => isThere(name))
    );
  }

  /** The replies of a block's trials. Where two got different replies to one request, the one that ran first stands. */
  repliesOf({ task, repeat }: Block): ReplyIndex {
    const trials = this.blocks.get(blockKey("", task.id, repeat)) ?? [];
    return new Map(trials.toReversed().flatMap((trial) => this.read(trial)));
  }

  /** The replies that all of a block's arms had in common. A trial that went on from any other would have to run again. */
  commonRepliesOf(block: Block): ReplyIndex {
    const { task, repeat, arms } = block;
    const used = (this.blocks.get(blockKey("", task.id, repeat)) ?? [])
      .filter((trial) => arms.some(({ name }) => name === trial.arm))
      .map((trial) => new Map(this.read(trial)));
    return new Map([...this.repliesOf(block)].filter(([key]) => used.every((replies) => replies.has(key))));
  }

  private read(trial: Trial): [string, KnownReply][] {
    const folder = folderOf(this.results, trial);
    if (!folder) return [];
    const index = indexReplies(
      readExchanges(folder),
      readTrajectory(folder).folder,
      trial.startedAt ?? "unknown",
    );
    return [...index].filter(([, known]) => isIntact(known));
  }
}

/** An agent could not go on from a reply that lost a secret, or that lost the form in which its reasoning goes back. */
function isIntact({ reply, native }: KnownReply): boolean {
  return !(reply?.reasoning && !native) && !JSON.stringify([reply, native]).includes(REDACTED);
}
