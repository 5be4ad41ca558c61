import { execa } from "execa";
import { findProgram } from "../process/environment.js";

export interface Gpu {
  uuid: string;
  name: string;
  /** A DGX Spark shares the machine's memory, and reports none. */
  memoryUsedMiB: number | null;
  memoryTotalMiB: number | null;
  /** From 0 to 1. */
  utilisation: number | null;
  powerWatts: number | null;
  throttling: string[];
}

export interface GpuProcess {
  pid: number;
  name: string;
  /** The GPU's uuid. */
  gpu: string;
  memoryMiB: number | null;
}

export interface GpuReading {
  gpus: Gpu[];
  /** Compute processes only, each once for every GPU that it uses. */
  processes: GpuProcess[];
}

const TIMEOUT_MS = 5000;

// Newer drivers say clocks_event_reasons, but still take the old name.
const GPU_QUERY =
  "--query-gpu=uuid,name,memory.used,memory.total,utilization.gpu,power.draw,clocks_throttle_reasons.active";
const PROCESS_QUERY = "--query-compute-apps=gpu_uuid,pid,process_name,used_memory";

// Nothing is quoted, so a name is whatever lies between the fields on either side of it.
const GPU_ROW = /^(GPU-[^,]+), (.*), ([^,]*), ([^,]*), ([^,]*), ([^,]*), ([^,]*)$/;
const PROCESS_ROW = /^([^,]+), (\d+), (.*), ([^,]*)$/;

/** Bits of NVML's clock reasons. A healthy GPU is often idle or at its power cap, so those are left out. */
const SLOWDOWNS: [name: string, bits: number][] = [
  ["thermal", 0x20 | 0x40],
  ["power brake", 0x80],
  ["hardware", 0x08],
];

/** What this machine's NVIDIA GPUs are doing, if it has any and they say. */
export async function readGpus(): Promise<GpuReading | undefined> {
  if (!findProgram("nvidia-smi", "/")) return undefined;
  const [gpus, processes] = await Promise.all([query(GPU_QUERY), query(PROCESS_QUERY)]);
  // With only one of the two readings, a busy GPU could look idle.
  return gpus === undefined || processes === undefined ? undefined : parseGpus(gpus, processes);
}

async function query(fields: string): Promise<string | undefined> {
  const child = execa("nvidia-smi", [fields, "--format=csv,noheader,nounits"], {
    stdin: "ignore",
    stderr: "ignore",
    reject: false,
  });
  // Not execa's timeout, which waits for an exit: a process that is stuck in the driver outlives even SIGKILL.
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      resolve(undefined);
      child.kill("SIGKILL");
      child.stdout.destroy();
      child.unref();
    }, TIMEOUT_MS);
    void child.then(({ failed, stdout }) => {
      clearTimeout(timer);
      resolve(failed ? undefined : stdout);
    });
  });
}

/** Reads what the two queries print. Lines that are no rows, such as warnings, are passed over. */
export function parseGpus(gpuRows: string, processRows: string): GpuReading | undefined {
  const gpus = rows(gpuRows, GPU_ROW).map(
    ([uuid = "", name = "", used, total, busy, power, reasons]): Gpu => {
      const percent = figure(busy);
      return {
        uuid,
        name,
        memoryUsedMiB: figure(used),
        memoryTotalMiB: figure(total),
        utilisation: percent === null ? null : Math.min(percent / 100, 1),
        powerWatts: figure(power),
        throttling: slowdowns(reasons),
      };
    },
  );
  const processes = rows(processRows, PROCESS_ROW).map(
    ([gpu = "", pid, name = "", memory]): GpuProcess => ({
      pid: Number(pid),
      name,
      gpu,
      memoryMiB: figure(memory),
    }),
  );
  return gpus.length > 0 ? { gpus, processes } : undefined;
}

function rows(output: string, row: RegExp): string[][] {
  return output.split(/\r?\n/).flatMap((line) => {
    const fields = row.exec(line)?.slice(1);
    return fields ? [fields] : [];
  });
}

/** In place of a figure there may be [N/A], [Not Supported], [Insufficient Permissions] and the like. */
function figure(field = ""): number | null {
  return /^\d+(\.\d+)?$/.test(field.trim()) ? Number(field) : null;
}

function slowdowns(field = ""): string[] {
  const active = /^0x[\da-f]+$/i.test(field.trim())
    ? Number.parseInt(field.trim().slice(2).slice(-4), 16)
    : 0;
  return SLOWDOWNS.filter(([, bits]) => active & bits).map(([name]) => name);
}
