import { join } from "node:path";
import { type Arm, agentOf, asksModel, type Model } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { withFakeServer } from "../meter/fake-server.js";
import { readGpus } from "../models/gpu.js";
import { withLock } from "../models/gpu-lock.js";
import { hostOf, isLocal, isServerKind } from "../models/location.js";
import { ServedModel } from "../models/serving.js";
import { simulatedReply } from "../models/simulated.js";
import { warmUp } from "../models/warm-up.js";
import type { Environment } from "../process/environment.js";
import { unique } from "../system/collections.js";
import { slug } from "../system/hash.js";
import type { Runtime } from "../trial/runtime.js";
import type { Observer } from "./observer.js";

export interface Booking {
  model: Model;
  endpoint: Endpoint;
  /** Their agents say which protocols the server must speak. */
  arms: Arm[];
  /** Where `serve/` goes. */
  folder: string;
  observer: Pick<Observer, "doing" | "warn">;
}

/** A model that is up and warm. */
export interface Hosted {
  endpoint: Endpoint;
  served: ServedModel | undefined;
  /** The name that its replies bear. */
  name: string | null;
  /** Warms it again, and gives that name. */
  greet(): Promise<string | null>;
}

/** Takes the GPU, has the model up and warm for some work, and leaves the machine as it was. */
export async function withModel<T>(
  runtime: Runtime,
  booking: Booking,
  work: (hosted: Hosted) => Promise<T>,
): Promise<T> {
  const { model, endpoint, observer } = booking;
  if (endpoint.simulated) {
    return withFakeServer(simulatedReply, (baseUrl) =>
      whileUp(runtime, { ...booking, endpoint: { ...endpoint, baseUrl } }, work),
    );
  }
  const lock = await lockOf(model, endpoint);
  if (lock === undefined) return whileUp(runtime, booking, work);
  const onWait = (holder: string): void =>
    observer.doing(`Waiting for the GPU of ${lock}, held by ${holder}`);
  return withLock(
    lock,
    { purpose: `${runtime.bench.name} on ${endpoint.name}`, onWait, signal: runtime.signal },
    () => whileUp(runtime, booking, work),
  );
}

/** A plain address on a machine without a GPU is as likely a gateway, which runs need not queue for. */
async function lockOf({ lock }: Model, endpoint: Endpoint): Promise<string | undefined> {
  if (typeof lock === "string") return lock;
  if (lock === false || endpoint.unmetered || !(lock || isLocal(endpoint))) return undefined;
  const host = hostOf(endpoint);
  return lock || endpoint.serve || isServerKind(endpoint) || (host === "localhost" && (await readGpus()))
    ? host
    : undefined;
}

async function whileUp<T>(
  runtime: Runtime,
  booking: Booking,
  work: (hosted: Hosted) => Promise<T>,
): Promise<T> {
  const { model, endpoint, arms, folder, observer } = booking;
  const { secrets, signal } = runtime;
  const protocols = unique(
    arms
      .filter((arm) => asksModel(model, arm))
      .map((arm) => runtime.crew.get(agentOf(model, arm))?.protocol ?? endpoint.protocol),
  );
  const greet = async (deadline = signal, some = protocols): Promise<string | null> => {
    let name: string | null = null;
    for (const protocol of some) name = await warmUp({ ...runtime, signal: deadline }, endpoint, protocol);
    return name;
  };
  const { serve } = endpoint;
  const served =
    serve &&
    new ServedModel({
      endpoint,
      serve,
      env: runtime.bench.variables as Environment,
      logFile: join(folder, "serve", `${slug(endpoint.name)}.log`),
      secrets,
      warn: (message) => observer.warn(message),
      signal,
      greet: (deadline) => greet(deadline, [endpoint.protocol]),
    });
  try {
    if (protocols.length > 0) observer.doing(`${served ? "Starting" : "Warming up"} ${endpoint.name}`);
    let name = served ? await served.start() : null;
    if (!served || protocols.some((protocol) => protocol !== endpoint.protocol)) name = await greet();
    return await work({ endpoint, served, name, greet });
  } finally {
    await served?.close();
  }
}
