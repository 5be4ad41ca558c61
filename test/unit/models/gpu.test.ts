import { readFileSync, symlinkSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { parseGpus, readGpus } from "../../../src/models/gpu.js";
import { REPO_ROOT } from "../../support/paths.js";
import { Project } from "../../support/project.js";
import { fc } from "../../support/seeded.js";

const SAMPLES = `${REPO_ROOT}/test/data/nvidia-smi`;
const ZERO = "GPU-00000000-0000-0000-0000-000000000000";
const sample = (name: string) => readFileSync(`${SAMPLES}/${name}.csv`, "utf8");

function installSmi(script?: string) {
  const project = new Project();
  if (script) {
    project.write({ "smi.sh": `#!/bin/sh\nPATH='${process.env.PATH}'\n${script}\n` });
    symlinkSync("smi.sh", project.path("nvidia-smi"));
  }
  vi.stubEnv("PATH", project.folder);
}
afterEach(() => vi.unstubAllEnvs());

test("a DGX Spark has no memory figures, and its power cap is no slowdown", () => {
  const gpu = { uuid: ZERO, name: "NVIDIA GB10", utilisation: 0, powerWatts: 3.86, throttling: [] };
  expect(parseGpus(sample("gb10.gpus"), "")).toEqual({
    gpus: [{ ...gpu, memoryUsedMiB: null, memoryTotalMiB: null }],
    processes: [],
  });
});

test("several GPUs are read, among warnings and with either line ending", () => {
  const rows = `${sample("rtx-2080.gpus")}WARNING: infoROM is corrupted\n${sample("h200-mig.gpus")}`;
  expect(parseGpus(rows.replaceAll("\n", "\r\n"), "No running processes found")).toMatchObject({
    gpus: [
      { memoryUsedMiB: 344, memoryTotalMiB: 7979, utilisation: 0, powerWatts: 30.37, throttling: [] },
      { name: "NVIDIA H200", memoryTotalMiB: 143771, utilisation: null, powerWatts: 78.28 },
    ],
    processes: [],
  });
});

test.each([
  ["0x0000000000000117", []],
  ["0x0000000000000024", ["thermal"]],
  ["0x0000000000000068", ["thermal", "hardware"]],
  ["0x0000000000000088", ["power brake", "hardware"]],
  ["[Not Supported]", []],
])("clock reasons %s are the slowdowns %j", (reasons, throttling) => {
  expect(parseGpus(`GPU-1, A100, 1, 2, 3, 4, ${reasons}`, "")?.gpus[0]?.throttling).toEqual(throttling);
});

test("any name and any missing figure is read back", () => {
  const missing = fc.constantFrom("[N/A]", "N/A", "[Not Supported]", "[Insufficient Permissions]");
  const figure = fc.oneof(fc.nat(100), missing);
  const name = fc.array(fc.oneof(fc.string(), missing, fc.constant(", 7, "))).map((parts) => parts.join(""));
  const known = (value: number | string, unit = 1) => (typeof value === "number" ? value / unit : null);
  fc.assert(
    fc.property(name, figure, figure, fc.nat(), (name, memory, busy, pid) => {
      const row = ["GPU-1", name, memory, memory, busy, memory, "0x0"].join(", ");
      expect(parseGpus(row, ["GPU-1", pid, name, memory].join(", "))).toMatchObject({
        gpus: [{ name, memoryUsedMiB: known(memory), utilisation: known(busy, 100) }],
        processes: [{ pid, name, gpu: "GPU-1", memoryMiB: known(memory) }],
      });
    }),
  );
});

test("both queries make one reading", async () => {
  installSmi(`case $1 in --query-gpu=*) f=gpus;; *) f=processes;; esac; cat "${SAMPLES}/h200-mig.$f.csv"`);
  const reading = await readGpus();
  expect(reading?.gpus).toHaveLength(1);
  expect(reading?.processes).toHaveLength(3);
  expect(reading?.processes[2]).toEqual({ pid: 12267, name: "./gpu_burn", gpu: ZERO, memoryMiB: 13526 });
});

test.each([
  ["is missing", undefined],
  ["finds no GPU", "echo No devices were found"],
  ["fails", "echo Failed to initialize NVML; exit 18"],
  ["cannot list processes", `case $1 in --query-gpu=*) cat "${SAMPLES}/gb10.gpus.csv";; *) exit 4;; esac`],
])("there is no reading if nvidia-smi %s", async (_, script) => {
  installSmi(script);
  expect(await readGpus()).toBeUndefined();
});

test("a hung nvidia-smi is given up on", async () => {
  installSmi("exec sleep 60");
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const reading = readGpus();
  vi.advanceTimersByTime(5000).useRealTimers();
  expect(await reading).toBeUndefined();
});
