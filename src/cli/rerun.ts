import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { BENCH_FILE_NAMES } from "../bench/load.js";
import { openBench } from "../compat/tasks/formats.js";
import { interruptSignal } from "../process/signals.js";
import { terminalDocument } from "../report/document.js";
import { writeReports } from "../report/formats.js";
import { drawForTerminal } from "../report/terminal.js";
import { changedOutcomes, describeDivergences } from "../rerun/changes.js";
import { regrade } from "../rerun/regrade.js";
import { replay } from "../rerun/replay.js";
import { gatherResults, readResultFiles } from "../results/gather.js";
import { pickTrials } from "../results/pick.js";
import type { Results } from "../results/results.js";
import { againstItself, makePlan, type Plan, type Selection } from "../run/plan.js";
import type { RunOptions } from "../run/run.js";
import { resolveRefs } from "../run/setup/git-refs.js";
import { UsageError } from "../system/errors.js";
import { kindOf, shownPath } from "../system/paths.js";
import { Secrets } from "../system/secrets.js";
import { listed, plural } from "../system/text.js";
import { buildReport } from "../verdict/report.js";
import { mergeBase } from "../workspace/repository.js";
import { remove } from "../workspace/tree.js";
import { printResult, printStatus, printWarning } from "./console.js";
import { demoBenchOf } from "./demo.js";
import { freshFolder } from "./home.js";
import { newProgress } from "./live-progress.js";
import { exitCodeFor } from "./report.js";

export interface RerunFlags extends Pick<Selection, "model" | "arm" | "task" | "concurrency"> {
  config?: string;
  out?: string;
}

export function regradeCommand(path: string, flags: RerunFlags): Promise<number> {
  return withStored(path, "regraded", flags, async (stored, plan, options) => {
    const ids = new Set(plan.bench.tasks.map(({ id }) => id));
    const absent = stored.run.tasks.filter(({ name }) => !ids.has(name)).map(({ name }) => `"${name}"`);
    if (absent.length === stored.run.tasks.length)
      throw new UsageError("The bench has none of this run's tasks. Name the run's own bench with -c.");
    if (absent.length > 0)
      printWarning(`The bench no longer has ${listed(absent)}, whose trials are only copied.`);
    const results = await regrade(stored, plan, options).catch((error) => {
      // Half of a regraded run would read as a run that lost the other half.
      remove(options.out);
      throw error;
    });
    const report = buildReport(results);
    writeReports(options.out, { report, results });
    printResult(
      drawForTerminal([...terminalDocument(report), ...changedOutcomes(stored.trials, results.trials)]),
    );
    return exitCodeFor(report, []);
  });
}

export function replayCommand(path: string, id: string | undefined, flags: RerunFlags): Promise<number> {
  return withStored(path, "replay", { ...flags, task: undefined }, async (stored, plan, options) => {
    const replayed = await replay(stored, pickTrials(stored, { ...flags, id }), plan, options);
    const results = gatherResults(readResultFiles([options.out], printWarning), printWarning);
    writeReports(options.out, { report: buildReport(results), results });
    const departed = replayed.flatMap(describeDivergences);
    const text =
      `${departed.length} of ${plural(replayed.length, "replayed trial")} departed from the recording. ` +
      "A replay is no new evidence, and gets no verdict.";
    printResult(drawForTerminal([...departed, { kind: "paragraph", text }]));
    return 0;
  });
}

async function withStored(
  path: string,
  suffix: string,
  { config, out: given, task, concurrency }: RerunFlags,
  work: (stored: Results, plan: Plan, options: RunOptions) => Promise<number>,
): Promise<number> {
  const stored = gatherResults(readResultFiles([path], printWarning), printWarning);
  if (stored.run.tasks.length === 0)
    throw new UsageError(`${path} has no run.json. Name a whole result folder.`);
  const written = openBench(config ?? defaultBenchOf(stored));
  const out = resolve(given ?? freshFolder(`${stored.run.name}-${suffix}`));
  if (kindOf(out) === "file" || (existsSync(out) && readdirSync(out).length > 0))
    throw new UsageError(`${shownPath(out)} is not empty. Give --out a new folder.`);
  const secrets = new Secrets();
  const refs = { findBase: mergeBase, warn: printWarning };
  using bench = await resolveRefs(stored.run.aa ? againstItself(written) : written, refs);
  const options = { out, secrets, log: newProgress(), signal: interruptSignal() };
  const exitCode = await work(stored, makePlan(bench, { task, concurrency }), options).catch((error) => {
    // It may quote what a setup or a server printed.
    if (error instanceof Error) error.message = secrets.redact(error.message);
    throw error;
  });
  printStatus(`\nResults are in ${shownPath(out)}.`);
  return exitCode;
}

function defaultBenchOf({ run }: Results): string {
  if (BENCH_FILE_NAMES.some(kindOf)) return ".";
  if (run.name === "demo") return demoBenchOf(run);
  throw new UsageError("There is no liftbench.yaml here. Name the run's own bench with -c.");
}
