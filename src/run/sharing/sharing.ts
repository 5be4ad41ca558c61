import { type Model, modelOf } from "../../bench/bench.js";
import type { Endpoint } from "../../bench/endpoint.js";
import { SESSION_FIELDS } from "../../meter/request-keys.js";
import type { Results } from "../../results/results.js";
import type { RunEntry } from "../../results/run.js";
import type { Store } from "../../results/store.js";
import { isGraded, trialId } from "../../results/trial.js";
import type { Log } from "../../system/log.js";
import { type Block, keyOf, type Plan } from "../plan.js";
import { RecordedRun } from "./recorded-run.js";
import { SharedBlock } from "./shared-block.js";

/** Decides which models share replies, and which blocks start from a recording. */
export class Sharing {
  private readonly sharing = new Set<Model>();
  private readonly recordings = new Map<Model, RecordedRun>();

  constructor(
    private readonly plan: Plan,
    endpoints: Map<Model, Endpoint>,
    private readonly store: Store,
    recorded: Results[],
    log: Log,
  ) {
    for (const model of plan.own.models) {
      const why = this.whyNoSharing(model, endpoints.get(model));
      if (!why) this.sharing.add(model);
      if (recorded.length === 0) continue;
      const entry = store.results.run.models.find(({ name }) => name === model.name) as RunEntry;
      const found = why ?? RecordedRun.find(recorded, entry);
      if (typeof found === "string")
        log.warn(`No recorded reply is used for "${model.name}", because ${found}.`);
      else this.recordings.set(model, found);
    }
  }

  /** A block with a trial from an earlier command gets no recording, because all of its arms must start alike. */
  recordingOf(block: Block): RecordedRun | undefined {
    const recording = this.recordings.get(block.model);
    const hasBegun = this.plan.arms.some((arm) => {
      const trial = this.store.lastAttempt(trialId(keyOf(block, arm)));
      return trial !== undefined && isGraded(trial);
    });
    return !hasBegun && recording?.has(block) ? recording : undefined;
  }

  open(block: Block): SharedBlock {
    if (!this.sharing.has(block.model)) return new SharedBlock(undefined);
    return new SharedBlock(this.recordingOf(block)?.commonRepliesOf(block) ?? new Map());
  }

  private whyNoSharing(model: Model, endpoint: Endpoint | undefined): string | undefined {
    const { bench, rules, own, arms } = this.plan;
    // Two servers may know different models by one name, and so get the same request.
    if (!endpoint || arms.some((arm) => modelOf(model, arm) !== model))
      return "its arms ask different models";
    const { price, unmetered } = endpoint;
    const isPricedByTime = price !== undefined && "gpuHour" in price;
    if (!bench.sharePrefix) return "share-prefix is false";
    if (bench.aa) return "--aa measures the model's own noise";
    if (rules.spend === "time" || (isPricedByTime && rules.spend !== "tokens"))
      return "time decides the verdict, and a shared reply takes none";
    if (own.arms.length < arms.length) return "its arms run in separate shards";
    // Requests are matched without these fields, but a gateway may choose its model by one that an arm sets.
    const field = arms
      .flatMap(({ settings }) => Object.keys(settings))
      .find((name) => SESSION_FIELDS.has(name));
    if (field) return `an arm sets "${field}"`;
    if (unmetered) return "the agent's requests do not pass the meter";
    if (this.store.results.run.method === 1) return "this run was begun by a version that shared no replies";
    return undefined;
  }
}
