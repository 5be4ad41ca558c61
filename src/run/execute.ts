import type { Crew } from "../agents/resolve.js";
import { probe } from "../models/warm-up.js";
import { blockKey } from "../results/run.js";
import type { Store } from "../results/store.js";
import { unique } from "../system/collections.js";
import { RigError } from "../system/errors.js";
import type { Secrets } from "../system/secrets.js";
import { requireJudges } from "../trial/judges.js";
import { type Rig, withRig } from "../trial/runtime.js";
import type { FixtureCache } from "../workspace/cache.js";
import { Budget } from "./budget.js";
import type { Observer } from "./observer.js";
import type { Block, Plan } from "./plan.js";
import type { Bindings } from "./resolve-variables.js";
import type { SourceGuard } from "./resume/source-guard.js";
import { takeTurn } from "./run-model.js";
import { pendingBlocks } from "./scheduler.js";
import { requireToolchains } from "./setup/preflight.js";
import { type Prepared, prepare } from "./setup/prepare.js";

export interface Execution {
  plan: Plan;
  /** The blocks with trials left to run. */
  blocks: Block[];
  bindings: Bindings;
  crew: Crew;
  bubblewrap: string | undefined;
  store: Store;
  guard: SourceGuard;
  secrets: Secrets;
  observer: Observer;
  signal: AbortSignal;
  fixtureCache?: FixtureCache;
}

/** Builds the rig, runs the blocks on it and takes it down. Returns what broke for one model, and throws what broke for all. */
export function execute(execution: Execution): Promise<RigError[]> {
  const { plan, blocks, bindings, store } = execution;
  requireToolchains(unique(blocks.map((block) => block.task)));
  const parts = { ...execution, bench: plan.bench, judges: bindings.judges, out: store.folder };
  return withRig(parts, (rig) => runModels(rig, execution));
}

async function runModels(
  rig: Rig,
  { plan, blocks, bindings, store, guard, observer }: Execution,
): Promise<RigError[]> {
  // Servers are met in the workspace of the first task on every command, so that what they offer can be compared.
  const hasServers = plan.own.arms.some((arm) => arm.servers.length > 0);
  const due = (plan.rules.stop === "early" ? plan.blocks : blocks).map((block) => block.task);
  const tasks = unique([...(hasServers ? plan.tasks.slice(0, 1) : []), ...due]);
  if (blocks.length === 0) {
    await prepare(rig, tasks.slice(0, 1), bindings, observer, guard).catch((error) => {
      if (!(error instanceof RigError)) throw error;
      observer.warn(
        `Every trial has run, but it is not known whether the servers have changed since. ${error.message}`,
      );
    });
    return [];
  }
  const shares = [...bindings.endpoints]
    .map(([model, endpoint]) => ({
      model,
      endpoint,
      blocks: plan.blocks.filter((block) => block.model === model),
    }))
    .filter(({ model }) => blocks.some((block) => block.model === model));
  for (const { endpoint } of shares.slice(1))
    if (!endpoint.simulated && !endpoint.serve) await probe(endpoint, rig.signal);

  await requireJudges(rig, plan.tasks, (message) => observer.warn(message));

  const budget = new Budget(rig.bench.budget, plan.shard?.count ?? 1, (message) => observer.warn(message));
  const broken: RigError[] = [];
  let prepared: Prepared | undefined;
  const prepareOnce = async (): Promise<Prepared> => {
    prepared ??= await prepare(rig, tasks, bindings, observer, guard);
    return prepared;
  };
  for (const share of shares) {
    if (!budget.allowsMore()) break;
    try {
      await takeTurn(rig, { ...share, plan, store, budget, observer, prepare: prepareOnce });
    } catch (error) {
      // One model's trouble need not cost the others their night, but trouble at the outset is told at once.
      if (!(error instanceof RigError) || !prepared) throw error;
      broken.push(error);
    }
  }
  // Trials that a broken rig left unrun are lost, and a budget must not excuse them.
  if (budget.stoppedAt && broken.length === 0) {
    const unrun = pendingBlocks(blocks, store).map(({ model, task, repeat }) =>
      blockKey(model.name, task.id, repeat),
    );
    store.noteBudgetStop({ budget: budget.stoppedAt, unrun });
  }
  return broken;
}
