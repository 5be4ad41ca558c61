import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Bench } from "../bench/bench.js";
import { quote } from "../process/shell.js";
import { Interrupted, interruptSignal } from "../process/signals.js";
import { FORMATS, writeReports } from "../report/formats.js";
import { folderOf } from "../results/details.js";
import { gatherResults, readResultFiles } from "../results/gather.js";
import type { Results } from "../results/results.js";
import { missingShards } from "../results/run.js";
import { againstItself, makePlan, parseShard, type Selection } from "../run/plan.js";
import { runBench } from "../run/run.js";
import { resolveRefs } from "../run/setup/git-refs.js";
import { UsageError } from "../system/errors.js";
import { isInside, shownPath } from "../system/paths.js";
import { Secrets } from "../system/secrets.js";
import { parseFailOn } from "../verdict/fail-on.js";
import { buildReport, buildShardReport } from "../verdict/report.js";
import { mergeBase } from "../workspace/repository.js";
import { printResult, printStatus, printWarning } from "./console.js";
import { describePlan } from "./dry-run.js";
import { freshFolder, ignoredHome } from "./home.js";
import { newProgress } from "./live-progress.js";
import { exitCodeFor } from "./report.js";

export interface RunFlags extends Omit<Selection, "shard"> {
  out?: string;
  shard?: string;
  dryRun?: boolean;
  aa?: boolean;
  failOn?: string;
  recorded?: string;
}

export async function runCommand(written: Bench, flags: RunFlags): Promise<number> {
  const failOn = parseFailOn(flags.failOn);
  const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
  const refs = { findBase: mergeBase, warn: printWarning };
  using bench = await resolveRefs(flags.aa ? againstItself(written) : written, refs);
  const plan = makePlan(bench, { ...flags, shard });
  if (flags.dryRun) {
    printResult(describePlan(plan));
    return 0;
  }
  const out = resolve(flags.out ?? freshFolder(plan.bench.name));
  if (isInside(out, resolve(".liftbench"))) ignoredHome();
  const recorded = flags.recorded === undefined ? [] : [readRecording(flags.recorded, out)];
  const signal = interruptSignal();
  const { results, broken } = await runBench(plan, {
    out,
    secrets: new Secrets(),
    log: newProgress(),
    signal,
    recorded,
  });

  const hasTrials = results.trials.length > 0;
  const isPart = missingShards(results.run).length > 0;
  const report = isPart ? buildShardReport(results) : buildReport(results);
  for (const cause of broken) printStatus(cause);
  if (hasTrials) printResult(FORMATS.table({ report }));
  if (existsSync(out)) writeReports(out, { report, results });
  const resume =
    signal.aborted || broken.length > 0 || results.run.plans.at(-1)?.budgetStop
      ? ` To go on, run again with --out ${quote(shownPath(out))}`
      : "";
  if (hasTrials) printStatus(`\nResults are in ${shownPath(out)}.${resume}`);
  if (signal.reason instanceof Interrupted) return signal.reason.exitCode;
  return broken.length > 0 ? 3 : exitCodeFor(report, isPart ? [] : failOn);
}

function readRecording(path: string, out: string): Results {
  if (resolve(path) === out)
    throw new UsageError("--recorded and --out name the same folder. To resume a run, give --out alone.");
  const results = gatherResults(readResultFiles([path], printWarning), printWarning);
  if (results.lacksPlan || !results.trials.some((trial) => folderOf(results, trial)))
    throw new UsageError(
      `${path} holds no recorded replies. Name a whole result folder, with its run.json and trials/.`,
    );
  return results;
}
