import { gatherCrew, type ResolvedAgent } from "../agents/resolve.js";
import { type Arm, agentOf, judgesOf, type Model, type Task } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { protocolOf } from "../bench/providers.js";
import { withFakeServer } from "../meter/fake-server.js";
import type { Monitor } from "../models/monitor.js";
import { folderOf } from "../results/details.js";
import type { Results } from "../results/results.js";
import { Store } from "../results/store.js";
import type { Trial } from "../results/trial.js";
import type { Block, Plan } from "../run/plan.js";
import { resolveVariables } from "../run/resolve-variables.js";
import type { RunOptions } from "../run/run.js";
import { buildArms } from "../run/setup/build-arms.js";
import { requireToolchains } from "../run/setup/preflight.js";
import { type Prepared, prepare, preparedFor } from "../run/setup/prepare.js";
import { findBubblewrap } from "../sandbox/bubblewrap.js";
import { inParallel, unique } from "../system/collections.js";
import { UsageError } from "../system/errors.js";
import { record, text } from "../system/json.js";
import { runTrial, type TrialResult } from "../trial/run-trial.js";
import { type Runtime, withRig } from "../trial/runtime.js";
import { Recording } from "./recording.js";

export interface Replayed {
  recorded: Trial;
  trial: Trial;
  divergences: string[];
}

/** A stored trial, with what the bench has under its names today. */
interface StoredTrial extends Block {
  arm: Arm;
  recorded: Trial;
  folder: string;
}

/** No server is behind a recording, so there is nothing to watch. */
const UNWATCHED: Pick<Monitor, "open"> = {
  open: async () => async () => ({ contamination: undefined, faults: [], server: null, gpu: null }),
};

/** Runs some stored trials again, on their recorded replies and with the bench's tools and gates of today. */
export async function replay(
  stored: Results,
  trials: Trial[],
  whole: Plan,
  options: RunOptions,
): Promise<Replayed[]> {
  const { out, secrets, observer, signal } = options;
  const { bench } = whole;
  const warn = (message: string): void => observer.warn(message);
  const parts = trials.map((trial) => partOf(trial, stored, whole));
  const [models, arms] = [unique(parts.map((part) => part.model)), unique(parts.map((part) => part.arm))];
  if (parts.some(({ task }) => judgesOf(task).length > 0))
    warn("Judges are not asked, so their gates are left out.");
  requireToolchains(unique(parts.map((part) => part.task)));
  const config = resolveVariables({ ...whole, tasks: [], own: { models: [], arms } }, secrets);
  const crew = await gatherCrew({ ...whole, own: { models, arms } }, warn, signal);
  const bubblewrap = await findBubblewrap(bench, warn);
  await buildArms(arms, observer, signal);

  const store = Store.open(out, { ...stored.run, derived: "replay" }, warn);
  const replayed: Replayed[] = [];
  try {
    await withRig({ bench, bubblewrap, crew, secrets, signal, out }, async (runtime) => {
      const prepared = await prepare(runtime, unique(parts.map((part) => part.task)), config, observer);
      observer.begin({ planned: parts.length, done: 0 });
      observer.running("Replaying");
      await inParallel(parts, whole.concurrency, async (part) => {
        const { trial: played, files, divergences } = await play(runtime, part, prepared, stored);
        const { recorded } = part;
        const trial = { ...played, simulated: recorded.simulated, replayed: true, speed: null };
        store.add(trial, files);
        observer.trial(trial, false);
        replayed.push({ recorded, trial, divergences });
      });
    });
    return replayed;
  } finally {
    observer.end();
    store.close();
  }
}

function partOf(recorded: Trial, stored: Results, { bench }: Plan): StoredTrial {
  const need = <T>(found: T | undefined, kind: "model" | "arm" | "task"): T => {
    if (found) return found;
    throw new UsageError(`The bench has no ${kind} "${recorded[kind]}". Name the run's own bench with -c.`);
  };
  const folder = folderOf(stored, recorded);
  if (!folder)
    throw new UsageError(`The files of ${recorded.id} are missing. Give replay the whole result folder.`);
  if (recorded.countedBy === "agent")
    throw new UsageError(
      `${recorded.id} did not pass the meter, so it has no recording. Leave its model out.`,
    );
  const arm = need(
    bench.arms.find(({ name }) => name === recorded.arm),
    "arm",
  );
  return {
    model: need(
      bench.models.find(({ name }) => name === recorded.model),
      "model",
    ),
    task: need(
      bench.tasks.find(({ id }) => id === recorded.task),
      "task",
    ),
    repeat: recorded.repeat,
    arms: [arm],
    arm,
    recorded,
    folder,
  };
}

function play(
  runtime: Runtime,
  part: StoredTrial,
  prepared: Prepared,
  stored: Results,
): Promise<TrialResult & { divergences: string[] }> {
  const { model, arm, repeat, folder } = part;
  const task: Task = { ...part.task, gates: part.task.gates.filter((gate) => gate.kind !== "judge") };
  return runtime.workspaces.lend(task, (workspace) => {
    const recording = new Recording(folder, workspace.folders.root, runtime.secrets);
    return withFakeServer(
      (request, protocol) => recording.answer(request, protocol),
      async (baseUrl) => {
        const order = {
          key: { model: model.name, arm: arm.name, task: task.id, repeat },
          attempt: 1,
          endpoint: endpointAt(baseUrl, model, stored),
          watch: UNWATCHED,
          concurrency: 1,
          worker: runtime.crew.get(agentOf(model, arm)) as ResolvedAgent,
          task,
          ...preparedFor(prepared, part.task, arm),
        };
        return { ...(await runTrial(runtime, order, workspace)), divergences: recording.divergences };
      },
    );
  });
}

/** The model as the run recorded it, so that a replay needs none of its variables or keys. */
function endpointAt(baseUrl: string, { name, provider, context, id }: Model, { run }: Results): Endpoint {
  const definition = run.models.find((entry) => entry.name === name)?.definition ?? {};
  return {
    name,
    provider,
    baseUrl,
    protocol: protocolOf(provider),
    id: text(definition.model) || id,
    settings: record(definition.settings),
    context,
    simulated: false,
    apiKey: undefined,
    apiKeyEnv: undefined,
    idleTimeoutMs: undefined,
    serve: undefined,
    price: undefined,
    unmetered: undefined,
  };
}
