import { join } from "node:path";
import { agentOf, asksModel, type Model } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { readGpus } from "../models/gpu.js";
import { hostOf, isLocal, isServerKind } from "../models/location.js";
import { withLock } from "../models/lock.js";
import { ServedModel } from "../models/serving.js";
import { Watch } from "../models/watch.js";
import type { Store } from "../results/store.js";
import { unique } from "../system/collections.js";
import type { Environment } from "../system/environment.js";
import { slug } from "../system/hash.js";
import { stagesOf } from "../verdict/levels.js";
import { BlockRunner } from "./block.js";
import type { Budget } from "./budget.js";
import type { Worker } from "./crew.js";
import type { Observer } from "./observer.js";
import { type Block, keyOf, type Plan } from "./plan.js";
import { equip } from "./preflight.js";
import type { Prepared } from "./prepare.js";
import type { Rig } from "./rig.js";
import { runBlocks } from "./schedule.js";
import { runTrial } from "./trial.js";
import { warmUp } from "./warm-up.js";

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

/** Takes the GPU, has the model up and warm, runs all of its trials, and leaves the machine as it was. */
export async function takeTurn(rig: Rig, turn: Turn): Promise<void> {
  const { endpoint, observer } = turn;
  if (endpoint.simulated) {
    const server = await (await import("../demo/simulated-server.js")).startSimulatedServer();
    return runOn(rig, { ...turn, endpoint: { ...endpoint, baseUrl: server.baseUrl } }).finally(server.close);
  }
  // Loading a model is slow and holds a GPU, so whatever else can fail gets its chance first.
  if (endpoint.serve) await turn.prepare();
  const lock = await lockOf(turn.model, endpoint);
  if (lock === undefined) return runOn(rig, turn);
  const onWait = (holder: string): void =>
    observer.doing(`Waiting for the GPU of ${lock}, held by ${holder}`);
  return withLock(
    lock,
    { purpose: `${rig.bench.name} on ${endpoint.name}`, onWait, signal: rig.signal },
    () => runOn(rig, turn),
  );
}

/** A plain address on a machine without a GPU is as likely a gateway, which runs need not queue for. */
async function lockOf({ lock }: Model, endpoint: Endpoint): Promise<string | undefined> {
  if (typeof lock === "string") return lock;
  if (lock === false || endpoint.direct || !(lock || isLocal(endpoint))) return undefined;
  const host = hostOf(endpoint);
  return lock || endpoint.serve || isServerKind(endpoint) || (host === "localhost" && (await readGpus()))
    ? host
    : undefined;
}

async function runOn(rig: Rig, turn: Turn): Promise<void> {
  const { plan, model, endpoint, blocks, store, observer } = turn;
  const { secrets, signal } = rig;
  const protocols = unique(
    plan.own.arms
      .filter((arm) => asksModel(model, arm))
      .map((arm) => rig.crew.get(agentOf(model, arm))?.protocol ?? endpoint.protocol),
  );
  const greet = async (patience: AbortSignal, some = protocols): Promise<string | null> => {
    let name: string | null = null;
    for (const protocol of some) name = await warmUp({ ...rig, signal: patience }, endpoint, protocol);
    return name;
  };
  const { serve } = endpoint;
  const logFile = join(store.folder, "serve", `${slug(endpoint.name)}.log`);
  const warn = (message: string): void => observer.warn(message);
  const env = rig.bench.variables as Environment;
  const served =
    serve &&
    new ServedModel({
      endpoint,
      serve,
      env,
      logFile,
      secrets,
      warn,
      signal,
      greet: (patience) => greet(patience, [endpoint.protocol]),
    });
  const hasJudgeBeside = [...rig.judges.values()].some(
    (judge) => isLocal(judge) && hostOf(judge) === "localhost",
  );
  const watch = new Watch(endpoint, plan.concurrency, hasJudgeBeside, signal);
  try {
    if (protocols.length > 0) observer.doing(`${served ? "Starting" : "Warming up"} ${endpoint.name}`);
    let name = served ? await served.start() : null;
    if (!served || protocols.some((protocol) => protocol !== endpoint.protocol)) name = await greet(signal);
    const warmAt = performance.now();
    const prepared = await turn.prepare();
    await watch.settle(
      performance.now() - warmAt > STAYS_WARM_MS ? await greet(signal) : name,
      store.results.trials,
    );

    observer.running(`Running on ${endpoint.name}`);
    turn.budget.begin();
    const runner = runnerOf(rig, turn, prepared, watch, served);
    await runBlocks(blocks, {
      ...turn,
      runner,
      concurrency: plan.concurrency,
      stages: stagesOf(plan.repeats, plan.rules.stop),
    });
  } finally {
    watch.close();
    await served?.close();
  }
}

function runnerOf(
  rig: Rig,
  turn: Turn,
  prepared: Prepared,
  watch: Watch,
  served: ServedModel | undefined,
): BlockRunner {
  const { plan, model, endpoint } = turn;
  const everyArm = [...prepared.equipment.values()];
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
      return runTrial(rig, {
        key: keyOf(block, arm),
        attempt,
        endpoint,
        watch,
        concurrency: plan.concurrency,
        worker: rig.crew.get(agentOf(model, arm)) as Worker,
        task: block.task,
        referenceLines: prepared.referenceLines.get(block.task),
        equipment: prepared.equipment.get(arm) ?? equip(arm, []),
        everyArm,
      });
    },
  });
}
