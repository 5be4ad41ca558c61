import { join } from "node:path";
import { Servers } from "../mcp/servers.js";
import { Meter } from "../meter/meter.js";
import { blockKey } from "../results/run.js";
import type { Store } from "../results/store.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { Tunnel } from "../sandbox/tunnel.js";
import { RigError } from "../system/errors.js";
import type { Secrets } from "../system/secrets.js";
import type { FixtureCache } from "../workspace/cache.js";
import { privatePaths } from "../workspace/fixture.js";
import { Workspaces } from "../workspace/workspaces.js";
import type { Bindings } from "./bindings.js";
import { Budget } from "./budget.js";
import type { Crew } from "./crew.js";
import { requireJudges } from "./judges.js";
import type { Observer } from "./observer.js";
import type { Block, Plan } from "./plan.js";
import { type Prepared, prepare } from "./prepare.js";
import type { Rig } from "./rig.js";
import { pendingBlocks } from "./schedule.js";
import { takeTurn } from "./turn.js";
import { probe } from "./warm-up.js";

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

/** Builds the rig, runs the blocks on it and takes it down. Returns what broke for one model, and throws what broke for all. */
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
    return await runModels(
      {
        bench,
        crew,
        judges: execution.bindings.judges,
        confine,
        meter,
        servers,
        workspaces,
        secrets,
        signal,
      },
      execution,
    );
  } finally {
    tunnel?.close();
    meter.close();
    await servers.close();
    workspaces.close();
  }
}

async function runModels(
  rig: Rig,
  { plan, blocks, bindings, store, observer }: Execution,
): Promise<RigError[]> {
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

  const budget = new Budget(rig.bench.budget, plan.shard?.count ?? 1);
  const broken: RigError[] = [];
  let prepared: Prepared | undefined;
  const prepareOnce = async (): Promise<Prepared> => {
    prepared ??= await prepare(rig, plan.rules.stop === "early" ? plan.blocks : blocks, bindings, observer);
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
