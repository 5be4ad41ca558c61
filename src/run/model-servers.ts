import { type Arm, askedModels, type Model, modelOf } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { acquireGpuLock, lockNameOf } from "../models/gpu-lock.js";
import { hostOf, isLocal } from "../models/location.js";
import { present, unique } from "../system/collections.js";
import type { Runtime } from "../trial/runtime.js";
import { CircuitBreaker } from "./breaker.js";
import { ModelServer } from "./model-server.js";

/** The models that some arms ask in the comparisons on `model`, in groups that can be up together. */
export function turnsOf(model: Model, arms: Arm[], endpoints: Map<Model, Endpoint>): Model[][] {
  const turns: Model[][] = [];
  const displaces = (one: Model, other: Model): boolean => {
    const [a, b] = [endpoints.get(one), endpoints.get(other)] as [Endpoint, Endpoint];
    if (!isLocal(a) || !isLocal(b) || hostOf(a) !== hostOf(b)) return false;
    const isOneServer = new URL(a.baseUrl).port === new URL(b.baseUrl).port;
    // A server such as Ollama unloads one model to answer for another.
    return Boolean(a.serve ?? b.serve) || (isOneServer && a.id !== b.id);
  };
  for (const asked of askedModels([model], arms).keys()) {
    const turn = turns.find((others) => !others.some((other) => displaces(asked, other)));
    if (turn) turn.push(asked);
    else turns.push([asked]);
  }
  return turns;
}

/** The servers of the models that the arms ask in the comparisons on one model. It holds their GPUs' locks. */
export class ModelServers implements AsyncDisposable {
  readonly breaker = new CircuitBreaker();
  private readonly groups: Model[][];
  private readonly up = new Map<Model, ModelServer>();
  private locks: Disposable[] | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly model: Model,
    private readonly arms: Arm[],
    private readonly endpoints: Map<Model, Endpoint>,
  ) {
    this.groups = turnsOf(model, arms, endpoints);
  }

  /** The group that is up comes first. That saves a switch, and lets each model go first equally often. */
  get turns(): Model[][] {
    return this.groups.toSorted((a, b) => Number(this.isUp(b)) - Number(this.isUp(a)));
  }

  get running(): ModelServer[] {
    return [...this.up.values()];
  }

  isUp(turn: Model[]): boolean {
    return turn.every((model) => this.up.has(model));
  }

  /** The server of the model that an arm asks, which must be up. */
  of(arm: Arm): ModelServer {
    return this.up.get(modelOf(this.model, arm)) as ModelServer;
  }

  /** Stops the models that are up, and starts these. The logs of their `serve` commands go under `folder`. */
  async switchTo(turn: Model[], folder: string): Promise<void> {
    await this.lock();
    await this.stopAll();
    const asking = askedModels([this.model], this.arms);
    for (const model of turn) {
      const server = new ModelServer(
        this.runtime,
        model,
        this.endpoints.get(model) as Endpoint,
        asking.get(model) ?? [],
      );
      this.up.set(model, server);
      await server.start(folder);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    try {
      await this.stopAll();
    } finally {
      for (const lock of this.locks ?? []) lock[Symbol.dispose]();
    }
  }

  private async stopAll(): Promise<void> {
    const stopping = this.running.map((server) => server[Symbol.asyncDispose]());
    this.up.clear();
    await Promise.all(stopping);
  }

  /** In the order of their names, so that two runs never wait for each other. */
  private async lock(): Promise<void> {
    if (this.locks) return;
    this.locks = [];
    const { bench, log, signal } = this.runtime;
    const real = [...this.endpoints].filter(
      ([model, { simulated }]) => !simulated && this.groups.flat().includes(model),
    );
    const names = present(await Promise.all(real.map(([model, endpoint]) => lockNameOf(model, endpoint))));
    for (const name of unique(names).sort())
      this.locks.push(
        await acquireGpuLock(name, { purpose: `${bench.name} on ${this.model.name}`, log, signal }),
      );
  }
}
