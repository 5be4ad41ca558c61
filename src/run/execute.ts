import type { Crew } from "../agents/resolve.js";
import { probe } from "../models/warm-up.js";
import { blockKey } from "../results/run.js";
import type { Store } from "../results/store.js";
import { unique } from "../system/collections.js";
import { InfrastructureError } from "../system/errors.js";
import type { Secrets } from "../system/secrets.js";
import { requireJudges } from "../trial/judges.js";
import { type Runtime, withRig } from "../trial/runtime.js";
import type { FixtureCache } from "../workspace/cache.js";
import { Budget } from "./budget.js";
import type { Observer } from "./observer.js";
import type { Block, Plan } from "./plan.js";
import type { ResolvedConfig } from "./resolve-variables.js";
import type { SourceGuard } from "./resume/source-guard.js";
import { takeTurn } from "./run-model.js";
import { pendingBlocks } from "./scheduler.js";
import { requireToolchains } from "./setup/preflight.js";
import { type Prepared, prepare } from "./setup/prepare.js";

export interface Execution {
  plan: Plan;
  /** The blocks with trials left to run. */
  blocks: Block[];
  config: ResolvedConfig;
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
export function execute(execution: Execution): Promise<InfrastructureError[]> {
  const { plan, blocks, config, store } = execution;
  requireToolchains(unique(blocks.map((block) => block.task)));
  const parts = { ...execution, bench: plan.bench, judges: config.judges, out: store.folder };
  return withRig(parts, (runtime) => runModels(runtime, execution));
}

async function runModels(
  runtime: Runtime,
  { plan, blocks, config, store, guard, observer }: Execution,
): Promise<InfrastructureError[]> {
  // Servers are met in the workspace of the first task on every command, so that what they offer can be compared.
  const hasServers = plan.own.arms.some((arm) => arm.servers.length > 0);
  const due = (plan.rules.stop === "early" ? plan.blocks : blocks).map((block) => block.task);
  const tasks = unique([...(hasServers ? plan.tasks.slice(0, 1) : []), ...due]);
  if (blocks.length === 0) {
    await prepare(runtime, tasks.slice(0, 1), config, observer, guard).catch((error) => {
      if (!(error instanceof InfrastructureError)) throw error;
      observer.warn(
        `Every trial has run, but it is not known whether the servers have changed since. ${error.message}`,
      );
    });
    return [];
  }
  const shares = [...config.endpoints]
    .map(([model, endpoint]) => ({
      model,
      endpoint,
      blocks: plan.blocks.filter((block) => block.model === model),
    }))
    .filter(({ model }) => blocks.some((block) => block.model === model));
  for (const { endpoint } of shares.slice(1))
    if (!endpoint.simulated && !endpoint.serve) await probe(endpoint, runtime.signal);

  await requireJudges(runtime, plan.tasks, (message) => observer.warn(message));

  const budget = new Budget(runtime.bench.budget, plan.shard?.count ?? 1, (message) =>
    observer.warn(message),
  );
  const broken: InfrastructureError[] = [];
  let prepared: Prepared | undefined;
  const prepareOnce = async (): Promise<Prepared> => {
    prepared ??= await prepare(runtime, tasks, config, observer, guard);
    return prepared;
  };
  for (const share of shares) {
    if (!budget.allowsMore()) break;
    try {
      await takeTurn(runtime, { ...share, plan, store, budget, observer, prepare: prepareOnce });
    } catch (error) {
      // One model's trouble need not cost the others their night, but trouble at the outset is told at once.
      if (!(error instanceof InfrastructureError) || !prepared) throw error;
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
