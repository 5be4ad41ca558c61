import { setMaxListeners } from "node:events";
import { type Crew, gatherCrew } from "../agents/resolve.js";
import { agentOf } from "../bench/bench.js";
import type { Results } from "../results/results.js";
import type { RecordedPlan, Run } from "../results/run.js";
import { Store } from "../results/store.js";
import { findBubblewrap } from "../sandbox/bubblewrap.js";
import { unique } from "../system/collections.js";
import { InfrastructureError } from "../system/errors.js";
import type { Secrets } from "../system/secrets.js";
import type { FixtureCache } from "../workspace/cache.js";
import { describeRun, outlineRun } from "./manifest.js";
import type { Observer } from "./observer.js";
import type { Plan } from "./plan.js";
import { addressesIn, resolveVariables } from "./resolve-variables.js";
import { SourceGuard } from "./resume/source-guard.js";
import { countTrials, pendingBlocks } from "./scheduler.js";
import { buildArms } from "./setup/build-arms.js";

export interface RunOptions {
  out: string;
  secrets: Secrets;
  observer: Observer;
  signal: AbortSignal;
  fixtureCache?: FixtureCache;
  /** A chance to put earlier trials of this very run into `out`. */
  restore?(run: Run, addresses: string[]): Promise<void>;
}

export interface RunOutcome {
  results: Results;
  /** Why the run could not do all that it planned. */
  broken: string[];
}

/** Runs the trials of a plan that `out` does not hold yet. An interrupt ends it early, with what it has. */
export async function runBench(plan: Plan, options: RunOptions): Promise<RunOutcome> {
  const { out, secrets, observer, signal } = options;
  // Each concurrent trial listens to it.
  setMaxListeners(0, signal);
  const config = resolveVariables(plan, secrets);
  let store: Store | undefined;
  let errors: InfrastructureError[] = [];
  try {
    const warn = (message: string): void => observer.warn(message);
    // A oneshot agent runs no command, so there is nothing to confine.
    const isInert = plan.models.every((model) => plan.arms.every((arm) => agentOf(model, arm) === "oneshot"));
    const bubblewrap = await findBubblewrap(plan.bench, isInert ? () => {} : warn);
    const crew = await gatherCrew(plan, warn, signal);
    await buildArms(plan.own.arms, observer, signal);
    const run = notingRig(
      await describeRun(plan, secrets, config),
      crew,
      bubblewrap ? "bubblewrap" : plan.bench.sandbox === "none" || isInert ? "none" : "missing",
    );
    await options.restore?.(run, addressesIn(config));
    store = Store.open(out, run, warn);
    const guard = new SourceGuard(plan.bench, config, store);
    guard.checkFiles();
    const blocks = pendingBlocks(plan.blocks, store);
    const planned = countTrials(plan.blocks);
    observer.begin({ planned, done: planned - countTrials(blocks) });
    if (plan.rules.stop !== plan.bench.rules.stop) {
      observer.warn(
        "This shard cannot stop early, since it sees only a part of its model's trials. Every repeat runs.",
      );
    }
    if (blocks.length > 0 || plan.own.arms.some((arm) => arm.servers.length > 0)) {
      const { execute } = await import("./execute.js");
      errors = await execute({ ...options, plan, blocks, config, crew, bubblewrap, store, guard }).finally(
        () => guard.noteWrites(),
      );
    }
  } catch (error) {
    if (error instanceof InfrastructureError) errors = [error];
    else if (!signal.aborted) throw error;
  } finally {
    observer.end();
    store?.close();
  }
  const broken = unique(errors.map((error) => secrets.redact(error.message)));
  return { results: store?.results ?? { run: outlineRun(plan), trials: [] }, broken };
}

function notingRig(run: Run, crew: Crew, sandbox: RecordedPlan["sandbox"]): Run {
  const agents = [...crew.values()].flatMap(({ name, version }) =>
    version && name !== "builtin" ? [[name, version]] : [],
  );
  return {
    ...run,
    plans: run.plans.map((plan) => ({ ...plan, sandbox })),
    versions: { ...run.versions, ...Object.fromEntries(agents) },
  };
}
