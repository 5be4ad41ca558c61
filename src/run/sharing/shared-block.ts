import { indexReplies, type ReplyIndex } from "../../meter/known-replies.js";
import { askedBy, isGraded } from "../../results/trial.js";
import type { TrialResult } from "../../trial/steps.js";
import { partingOf } from "./parting.js";

interface Finished extends TrialResult {
  keys: string[];
  isReleased: boolean;
}

/** The replies that the trials of one block share, and those trials until they can be stored. */
export class SharedBlock {
  private readonly live: ReplyIndex = new Map();
  private finished: Finished[] = [];
  /** By arm, the requests that the model was asked for trials that were dropped. */
  private readonly discarded = new Map<string, number>();

  /** Without `recorded`, nothing is shared. An empty index shares only the replies of this run. */
  constructor(private recorded: ReplyIndex | undefined) {}

  /** What the next trial can get without asking the model. */
  get replies(): ReplyIndex {
    return new Map([...this.live, ...(this.recorded ?? [])]);
  }

  add(result: TrialResult): void {
    const isShared = this.recorded && isGraded(result.trial);
    const own: ReplyIndex = isShared ? indexReplies(result.exchanges, result.root, null) : new Map();
    for (const [key, known] of own)
      if (!known.recordedAt && !this.live.get(key)?.complete) this.live.set(key, known);
    this.finished.push({ ...result, keys: [...own.keys()], isReleased: !isGraded(result.trial) });
  }

  /**
   * Keeps of the recording only what every trial so far has used, so that all arms go on live from the point where any
   * leaves it. Drops the trials that used more, and returns their arms, which must run again.
   */
  dropOutdated(): string[] {
    const used = ({ keys, exchanges }: Finished): Set<string> =>
      new Set(keys.filter((_, index) => exchanges[index]?.reused?.recordedAt));
    const uses = this.finished.map(used);
    const common = [...(this.recorded ?? [])].filter(([key]) => uses.every((keys) => keys.has(key)));
    this.recorded &&= new Map(common);
    const outdated = this.finished.filter((_, index) => (uses[index]?.size ?? 0) > common.length);
    this.finished = this.finished.filter((one) => !outdated.includes(one));
    for (const { trial } of outdated)
      this.discarded.set(trial.arm, (this.discarded.get(trial.arm) ?? 0) + askedBy(trial).requests);
    return outdated.map(({ trial }) => trial.arm);
  }

  /** The graded trials that have become final. One that used the recording is final only when the block is over. */
  release(isOver: boolean): TrialResult[] {
    return this.finished.flatMap((one, index) => {
      const { trial } = one;
      if (one.isReleased || (trial.shared?.recorded && !isOver)) return [];
      one.isReleased = true;
      const partners = this.finished.slice(0, index).flatMap((other) => {
        const parting = partingOf(one, other);
        return parting ? [{ arm: other.trial.arm, ...parting }] : [];
      });
      const shared = trial.shared && { ...trial.shared, partners };
      const discardedRequests = this.discarded.get(trial.arm);
      return [{ ...one, trial: { ...trial, shared, ...(discardedRequests && { discardedRequests }) } }];
    });
  }
}
