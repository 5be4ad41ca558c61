import { join } from "node:path";
import { type Arm, agentOf, type Task } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { Servers } from "../mcp/servers.js";
import type { Equipment } from "../meter/exposure.js";
import { Meter } from "../meter/meter.js";
import { withServer } from "../models/serving.js";
import type { Store } from "../results/store.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { Tunnel } from "../sandbox/tunnel.js";
import { RigError } from "../system/errors.js";
import { shownPath } from "../system/paths.js";
import type { Secrets } from "../system/secrets.js";
import { stagesOf } from "../verdict/levels.js";
import type { FixtureCache } from "../workspace/cache.js";
import { privatePaths } from "../workspace/fixture.js";
import { Workspaces } from "../workspace/workspaces.js";
import type { Bindings } from "./bindings.js";
import type { Crew, Worker } from "./crew.js";
import type { Observer } from "./observer.js";
import { type Block, keyOf, type Plan } from "./plan.js";
import { equip, prepareTask, shakeHands } from "./preflight.js";
import type { Rig } from "./rig.js";
import { runBlocks } from "./schedule.js";
import { runTrial } from "./trial.js";
import { probe, warmUp } from "./warm-up.js";

export interface Execution {
  plan: Plan;
  /** The blocks with trials left to run. */
  blocks: Block[];
  bindings: Bindings;
  crew: Crew;
  bubblewrap: string | undefined;
  store: Store;
  secrets: Secrets;
  observer: Observer;
  signal: AbortSignal;
  fixtureCache?: FixtureCache;
}

interface Prepared {
  referenceLines: Map<Task, number | undefined>;
  equipment: Map<Arm, Equipment>;
}

/** Builds the rig, runs the blocks on it and takes it down. Returns what broke for some model, and throws what broke for all. */
export async function execute(execution: Execution): Promise<RigError[]> {
  const { plan, crew, bubblewrap, store, secrets, signal } = execution;
  const { bench } = plan;
  const workspaces = new Workspaces(privatePaths(bench), signal, execution.fixtureCache);
  const meter = await Meter.start();
  const tunnel =
    bench.network === "none"
      ? await Tunnel.open(join(workspaces.scratch().root, "m"), meter.port)
      : undefined;
  const sandbox = bubblewrap ? new Sandbox(bubblewrap, bench, store.folder, tunnel) : undefined;
  const confine: Rig["confine"] = (folders) => sandbox?.around(folders);
  const servers = new Servers(() => workspaces.scratch(), confine, signal);
  try {
    return await runModels({ bench, crew, confine, meter, servers, workspaces, secrets, signal }, execution);
  } finally {
    tunnel?.close();
    meter.close();
    await servers.close();
    workspaces.close();
  }
}

async function runModels(rig: Rig, execution: Execution): Promise<RigError[]> {
  const { bindings, observer } = execution;
  const turns = [...bindings.endpoints]
    .map(([model, endpoint]) => ({
      endpoint,
      blocks: execution.blocks.filter((block) => block.model === model),
    }))
    .filter(({ blocks }) => blocks.length > 0);
  for (const { endpoint } of turns.slice(1)) if (!endpoint.simulated) await probe(endpoint, rig.signal);

  const broken: RigError[] = [];
  let prepared: Prepared | undefined;
  for (const turn of turns) {
    try {
      await withServer(turn.endpoint, async (endpoint) => {
        observer.doing(`Warming up ${endpoint.name}`);
        const workers = turn.blocks.flatMap(({ model, arms }) =>
          arms.map((arm) => rig.crew.get(agentOf(model, arm))),
        );
        for (const protocol of new Set(workers.map((worker) => worker?.protocol ?? endpoint.protocol))) {
          await warmUp(rig, endpoint, protocol);
        }
        prepared ??= await prepare(rig, execution);
        observer.running(`Running on ${endpoint.name}`);
        await runModel(rig, execution, prepared, endpoint, turn.blocks);
      });
    } catch (error) {
      // One model's trouble need not cost the others their night, but trouble at the outset is told at once.
      if (!(error instanceof RigError) || !prepared) throw error;
      broken.push(error);
    }
  }
  return broken;
}

async function prepare(rig: Rig, { blocks, bindings, observer }: Execution): Promise<Prepared> {
  const prepared: Prepared = { referenceLines: new Map(), equipment: new Map() };
  const tasks = rig.bench.tasks.filter((task) => blocks.some((block) => block.task === task));
  for (const [index, task] of tasks.entries()) {
    if (task.fixture && task.setup) observer.doing(`Setting up ${shownPath(task.fixture)}`);
    prepared.referenceLines.set(task, await prepareTask(rig, task, (message) => observer.warn(message)));
    // Servers come after the first task, whose workspace they borrow, and before the slow setups of the rest.
    if (index > 0) continue;
    for (const arm of rig.bench.arms) {
      const bound = bindings.arms.get(arm);
      if (bound?.servers.length) observer.doing(`Starting the servers of ${arm.name}`);
      prepared.equipment.set(arm, bound ? equip(bound, await shakeHands(rig, bound, task)) : equip(arm, []));
    }
  }
  return prepared;
}

function runModel(
  rig: Rig,
  execution: Execution,
  prepared: Prepared,
  endpoint: Endpoint,
  blocks: Block[],
): Promise<void> {
  const { plan, store, observer } = execution;
  const everyArm = [...prepared.equipment.values()];
  return runBlocks(blocks, {
    store,
    concurrency: plan.concurrency,
    retries: plan.bench.retries,
    stages: stagesOf(plan.repeats, plan.rules.stop),
    onStop: (repeats, spared) => observer.stopped(repeats, spared),
    onTrial: (trial, willRetry) => observer.trial(trial, willRetry),
    runTrial: (block, arm, attempt) =>
      runTrial(rig, {
        key: keyOf(block, arm),
        attempt,
        endpoint,
        worker: rig.crew.get(agentOf(block.model, arm)) as Worker,
        task: block.task,
        referenceLines: prepared.referenceLines.get(block.task),
        equipment: prepared.equipment.get(arm) ?? equip(arm, []),
        everyArm,
      }),
  });
}
