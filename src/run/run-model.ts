import type { ResolvedAgent } from "../agents/resolve.js";
import { agentOf, type Model } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { hostOf, isLocal, isSelfServed } from "../models/location.js";
import { Monitor } from "../models/monitor.js";
import type { ServedModel } from "../models/serving.js";
import { readStatus } from "../models/status.js";
import type { Store } from "../results/store.js";
import { runTrial } from "../trial/run-trial.js";
import type { Runtime } from "../trial/runtime.js";
import { stagesOf } from "../verdict/alpha-spending.js";
import { BlockRunner } from "./block.js";
import type { Budget } from "./budget.js";
import { type Hosted, withModel } from "./model-server.js";
import type { Observer } from "./observer.js";
import { type Block, keyOf, type Plan } from "./plan.js";
import { runBlocks } from "./scheduler.js";
import { type Prepared, preparedFor } from "./setup/prepare.js";

/** After this long without a request, a server may have put its model away again. */
const STAYS_WARM_MS = 60_000;

/** One model's share of a run. */
export interface Turn {
  plan: Plan;
  model: Model;
  endpoint: Endpoint;
  blocks: Block[];
  store: Store;
  budget: Budget;
  observer: Observer;
  /** Sets up fixtures and servers, the first time that it is called in a run. */
  prepare(): Promise<Prepared>;
}

/** Runs all of one model's trials. */
export async function takeTurn(runtime: Runtime, turn: Turn): Promise<void> {
  // Loading a model is slow and holds a GPU, so whatever else can fail gets its chance first.
  if (turn.endpoint.serve) await turn.prepare();
  await withModel(runtime, { ...turn, arms: turn.plan.own.arms, folder: turn.store.folder }, (hosted) =>
    runOn(runtime, { ...turn, endpoint: hosted.endpoint }, hosted),
  );
}

async function runOn(runtime: Runtime, turn: Turn, { served, name, greet }: Hosted): Promise<void> {
  const { plan, endpoint, blocks, store, observer } = turn;
  const hasJudgeBeside = [...runtime.judges.values()].some(
    (judge) => isLocal(judge) && hostOf(judge) === "localhost",
  );
  const watch = new Monitor(endpoint, plan.concurrency, hasJudgeBeside, runtime.signal);
  try {
    const warmAt = performance.now();
    const prepared = await turn.prepare();
    await watch.settle(
      performance.now() - warmAt > STAYS_WARM_MS ? await greet() : name,
      store.results.trials,
    );

    observer.running(`Running on ${endpoint.name}`);
    turn.budget.begin();
    const runner = runnerOf(
      runtime,
      { ...turn, endpoint: await withContext(runtime, turn) },
      prepared,
      watch,
      served,
    );
    await runBlocks(blocks, {
      ...turn,
      runner,
      concurrency: plan.concurrency,
      stages: stagesOf(plan.repeats, plan.rules.stop),
    });
  } finally {
    watch.close();
  }
}

/** The server's figure is read once the model is loaded, and is no part of the run's fingerprint. */
async function withContext({ crew, signal }: Runtime, { plan, model, endpoint }: Turn): Promise<Endpoint> {
  // Only the CLIs, which have protocols of their own, are told a context.
  const hasCli = plan.own.arms.some((arm) => crew.get(agentOf(model, arm))?.protocol);
  if (endpoint.context !== undefined || !hasCli || !isSelfServed(endpoint)) return endpoint;
  return { ...endpoint, context: (await readStatus(endpoint, signal)).context ?? undefined };
}

function runnerOf(
  runtime: Runtime,
  turn: Turn,
  prepared: Prepared,
  watch: Monitor,
  served: ServedModel | undefined,
): BlockRunner {
  const { plan, model, endpoint } = turn;
  const revive = async (): Promise<boolean> => {
    const revived = await served?.revive();
    if (revived) await watch.settle(revived.name, []);
    return revived !== undefined;
  };
  // Concurrent trials lose the same server, and share one restart.
  let reviving: Promise<boolean> | undefined;
  const recover = (): Promise<boolean> => {
    reviving ??= revive().finally(() => {
      reviving = undefined;
    });
    return reviving;
  };
  return new BlockRunner({
    ...turn,
    retries: plan.bench.retries,
    recover,
    async runTrial(block, arm, attempt) {
      await (served?.hasCrashed ? recover() : reviving);
      const order = {
        key: keyOf(block, arm),
        attempt,
        endpoint,
        watch,
        concurrency: plan.concurrency,
        worker: runtime.crew.get(agentOf(model, arm)) as ResolvedAgent,
        task: block.task,
        ...preparedFor(prepared, block.task, arm),
      };
      return runtime.workspaces.lend(block.task, (workspace) => runTrial(runtime, order, workspace));
    },
  });
}
