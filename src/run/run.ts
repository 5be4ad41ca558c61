import type { Results } from "../results/results.js";
import { Store } from "../results/store.js";
import type { Secrets } from "../system/secrets.js";
import { bindPlan } from "./bindings.js";
import { describeRun } from "./identity.js";
import type { Observer } from "./observer.js";
import type { Plan } from "./plan.js";
import { countTrials, pendingBlocks } from "./schedule.js";

export interface RunOptions {
  out: string;
  secrets: Secrets;
  observer: Observer;
  signal: AbortSignal;
}

export interface RunOutcome {
  results: Results;
  /** Why the run could not do all that it planned. */
  broken: string[];
}

/** Runs the trials of a plan that `out` does not hold yet. An interrupt ends it early, with what it has. */
export async function runBench(
  plan: Plan,
  { out, secrets, observer, signal }: RunOptions,
): Promise<RunOutcome> {
  const bindings = bindPlan(plan, secrets);
  const store = Store.open(out, await describeRun(plan, secrets), (message) => observer.warn(message));
  let broken: string[] = [];
  try {
    const blocks = pendingBlocks(plan.blocks, store);
    const planned = countTrials(plan.blocks);
    observer.begin({ planned, done: planned - countTrials(blocks) });
    if (plan.rules.stop !== plan.bench.rules.stop) {
      observer.warn(
        "A shard cannot stop early, since it sees only a part of the evidence. Every repeat runs.",
      );
    }
    if (blocks.length > 0) {
      const { execute } = await import("./execute.js");
      const errors = await execute({ plan, blocks, bindings, store, secrets, observer, signal });
      broken = [...new Set(errors.map((error) => secrets.redact(error.message)))];
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    observer.end();
    store.close();
  }
  return { results: store.results, broken };
}
