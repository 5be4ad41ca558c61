import type { Endpoint } from "../bench/endpoint.js";
import type { Exchange } from "../meter/session.js";
import { isOurs } from "../process/processes.js";
import type { Trial } from "../results/trial.js";
import { mean, sum } from "../stats/summary.js";
import { unique } from "../system/collections.js";
import { listed } from "../system/text.js";
import { type Gpu, type GpuProcess, type GpuReading, readGpus } from "./gpu.js";
import { hostOf, isLocal, isSelfServed } from "./location.js";
import { isSameOllamaModel, readLoad, readStatus, type ServerLoad, type ServerStatus } from "./status.js";
import { garbledCall, toolCallsAsText } from "./tool-parser.js";
import { truncationIn } from "./truncation.js";

const SAMPLE_MS = 1000;
const UNKNOWN: ServerStatus = { kind: null, version: null, context: null };

/** The state of the machine and the server during one trial. */
export interface Conditions extends Pick<Trial, "gpu"> {
  server: Omit<NonNullable<Trial["server"]>, "models">;
  /** What disturbed the machine. That makes the whole block invalid, and may have passed by the next try. */
  contamination: string | undefined;
  /** What the server did to this trial's requests, and would do again. */
  faults: string[];
}

interface GpuSample {
  gpus: Gpu[];
  foreignProcesses: GpuProcess[];
}

/** What has been measured since a trial began. */
interface Window {
  samples: GpuSample[];
  before: ServerLoad;
}

/** Watches the server and the GPUs of one model while its trials run. */
export class Monitor {
  private status = UNKNOWN;
  private warm: { name: string | null; reading: GpuReading | undefined } = { name: null, reading: undefined };
  private readonly windows = new Set<GpuSample[]>();
  private timer: NodeJS.Timeout | undefined;
  private isSampling = false;
  private readonly isLocal: boolean;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly concurrency: number,
    /** A judge on the same machine comes and goes on the GPU, and cannot be told from another program. */
    private readonly hasJudgeBeside: boolean,
    private readonly signal: AbortSignal,
  ) {
    this.isLocal = isLocal(endpoint);
  }

  /** Records the state just after a warm-up as the normal one. `name` is the model's name in the warm-up's reply. */
  async settle(name: string | null, earlier: Trial[]): Promise<void> {
    const { endpoint, signal } = this;
    if (!this.isLocal) return;
    this.status = await readStatus(endpoint, signal);
    const reading = hostOf(endpoint) === "localhost" ? await readGpus() : undefined;
    // A process that disturbed an earlier trial still counts as foreign after a resume.
    const foreignProcesses = new Set(earlier.flatMap((trial) => trial.gpu?.otherProcesses ?? []));
    const processes = reading?.processes.filter((process) => !foreignProcesses.has(labelOf(process))) ?? [];
    this.warm = { name, reading: reading && { ...reading, processes } };
    if (this.warm.reading) this.timer ??= setInterval(() => void this.tick(), SAMPLE_MS).unref();
  }

  close(): void {
    clearInterval(this.timer);
  }

  /** Call this before a trial, and give what it returns to `endTrial`. */
  async beginTrial(): Promise<Window> {
    const window: Window = { samples: [], before: await this.load() };
    this.windows.add(window.samples);
    return window;
  }

  async endTrial({ samples, before }: Window, exchanges: Exchange[], wallMs: number): Promise<Conditions> {
    const [after] = await Promise.all([this.load(), this.sample([samples])]);
    this.windows.delete(samples);
    const { status, warm } = this;
    const models = unique(exchanges.flatMap(({ reply }) => reply?.model ?? []));
    const foreignProcesses = unique(samples.flatMap((sample) => sample.foreignProcesses.map(labelOf)));
    const swapped = models.filter((name) => warm.name !== null && !isSameOllamaModel(name, warm.name));
    const causes = [
      swapped.length > 0 && `The model changed from "${warm.name}" to "${listed(swapped)}".`,
      foreignProcesses.length > 0 &&
        !this.hasJudgeBeside &&
        `${listed(foreignProcesses)} took the GPU after the warm-up.`,
    ];
    const faults = isSelfServed(this.endpoint)
      ? [truncationIn(exchanges, status), toolCallsAsText(exchanges, status) ?? garbledCall(exchanges)]
      : [garbledCall(exchanges)];
    return {
      server: {
        kind: status.kind,
        version: status.version,
        otherClients: this.hadOtherClients(before, after, exchanges),
      },
      gpu: summarise(samples, foreignProcesses, wallMs),
      contamination: causes.filter(Boolean).join(" ") || undefined,
      faults: faults.filter((fault) => fault !== undefined),
    };
  }

  private load(): Promise<ServerLoad> {
    return readLoad(this.endpoint, this.status.kind, this.signal);
  }

  private async tick(): Promise<void> {
    if (this.isSampling || this.windows.size === 0) return;
    this.isSampling = true;
    await this.sample([...this.windows]);
    this.isSampling = false;
  }

  private async sample(windows: GpuSample[][]): Promise<void> {
    const { reading: warm } = this.warm;
    const now = warm && (await readGpus());
    if (!warm || !now) return;
    // The model is on the GPUs that were in use once it was warm. Work on the others does not disturb it.
    const isModels = (uuid: string): boolean =>
      warm.processes.length === 0 || warm.processes.some(({ gpu }) => gpu === uuid);
    const isNew = ({ pid }: GpuProcess): boolean =>
      !warm.processes.some((known) => known.pid === pid) && !isOurs(pid);
    const sample = {
      gpus: now.gpus.filter(({ uuid }) => isModels(uuid)),
      foreignProcesses: now.processes.filter((p) => isModels(p.gpu) && isNew(p)),
    };
    for (const window of windows) window.push(sample);
  }

  /** Our concurrent trials look like other clients, so only requests beyond our own number count. */
  private hadOtherClients(before: ServerLoad, after: ServerLoad, exchanges: Exchange[]): boolean | null {
    const running = [before.running, after.running].filter((count) => count !== null);
    const { loaded } = after;
    if (loaded) return loaded.some((name) => !isSameOllamaModel(name, this.endpoint.id)) || null;
    if (running.length === 0 || exchanges.some(({ reply }) => !reply?.tokens)) return null;
    const generated = (after.generatedTokens ?? 0) - (before.generatedTokens ?? after.generatedTokens ?? 0);
    const own = sum(exchanges.map(({ reply }) => reply?.tokens?.output ?? 0));
    if (this.concurrency === 1 && generated > 1.1 * own + 16) return true;
    // A server's gauge can lag behind our own last request, so one reading alone shows nothing.
    return Math.min(...running) >= this.concurrency;
  }
}

function labelOf({ name, pid }: GpuProcess): string {
  return `${name} (${pid})`;
}

function summarise(samples: GpuSample[], otherProcesses: string[], wallMs: number): Trial["gpu"] {
  const gpus = samples.flatMap((sample) => sample.gpus);
  if (gpus.length === 0) return null;
  const totals = (read: (gpu: Gpu) => number | null): number[] =>
    samples
      .map((sample) => sample.gpus.map(read))
      .flatMap((values) => (values.includes(null) ? [] : [sum(values as number[])]));
  const [memory, watts] = [totals((gpu) => gpu.memoryUsedMiB), mean(totals((gpu) => gpu.powerWatts))];
  return {
    name: listed(unique(gpus.map((gpu) => gpu.name))),
    memoryMiB: memory.length > 0 ? Math.max(...memory) : null,
    utilisation: mean(gpus.flatMap((gpu) => gpu.utilisation ?? [])),
    energyJoules: watts === null ? null : Math.round((watts * wallMs) / 1000),
    throttling: unique(gpus.flatMap((gpu) => gpu.throttling)),
    otherProcesses,
  };
}
