import { availableParallelism, cpus } from "node:os";
import { median } from "../median.js";
import type { Harness } from "./harness.js";
import type { Options } from "./options.js";
import type { Run } from "./run.js";
import type { Startup } from "./startup.js";

export interface Measured {
  harness: Harness;
  startup: Startup;
  /** Each round's larger run, and the slope up to it from the smaller. */
  rounds: (Run & { trialCpuMs: number })[];
}

export const trialCpuMs = ({ rounds }: Measured): number => median(rounds.map((round) => round.trialCpuMs));
export const peakMegabytes = ({ rounds }: Measured): number =>
  median(rounds.map((round) => round.peakBytes)) / 1e6;
export const startupRatio = ({ startup }: Measured): number => startup.ms / startup.bareMs;
export const installedMegabytes = ({ harness }: Measured): number => harness.installed.bytes / 1e6;

function describeRequests({ rounds: [first] }: Measured, trials: number): string {
  if (!first) return "";
  const { asked, results, streamed, others } = first.model;
  const each = (asked.length + results.length) / trials;
  return `${each} a trial, ${streamed > 0 ? "streamed" : "not streamed"}; ${others} more in the run`;
}

export function printFigures(all: Measured[], requestCpuMs: number, { few, many, rounds }: Options): void {
  const row = (label: string, cell: (of: Measured) => string): void =>
    console.log(`| ${[label, ...all.map(cell)].join(" | ")} |`);

  console.log(
    `\nNode ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}; rounds: ${rounds}\n`,
  );
  row("", ({ harness, startup }) => `${harness.name} ${startup.version}`);
  row(":--", () => "--:");
  row(`CPU per added trial, ${few} to ${many}`, (of) => `${trialCpuMs(of).toFixed(1)} ms`);
  row("in each round", (of) => of.rounds.map((round) => round.trialCpuMs.toFixed(1)).join(", "));
  row(
    "against a bare HTTP request",
    (of) => `${(trialCpuMs(of) / requestCpuMs).toFixed(0)}× ${requestCpuMs.toFixed(2)} ms`,
  );
  row(
    `CPU for ${many} trials`,
    (of) => `${(median(of.rounds.map(({ cpuMs }) => cpuMs)) / 1000).toFixed(1)} s`,
  );
  row(`Peak memory at ${many} trials`, (of) => `${peakMegabytes(of).toFixed(0)} MB`);
  row("`--version`", ({ startup }) => `${startup.ms.toFixed(0)} ms`);
  row("against a bare Node", (of) => `${startupRatio(of).toFixed(1)}× ${of.startup.bareMs.toFixed(0)} ms`);
  row("Installed size", (of) => `${installedMegabytes(of).toFixed(1)} MB`);
  row("Dependencies", ({ harness }) => `${harness.installed.dependencies}`);
  row("Model requests", (of) => describeRequests(of, many));

  console.log(
    "\nEvery run started one MCP server, called it once a trial, and stored a pass for each. They differ:",
  );
  for (const { harness } of all) for (const note of harness.notes) console.log(`- ${harness.name} ${note}.`);
}
