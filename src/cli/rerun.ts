import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { loadBench, USUAL_NAMES } from "../bench/load.js";
import { type Block, tableOf } from "../report/blocks.js";
import { terminalDocument } from "../report/document.js";
import { writeReports } from "../report/formats.js";
import { drawForTerminal } from "../report/terminal.js";
import { regrade } from "../rerun/regrade.js";
import { type Replayed, replay } from "../rerun/replay.js";
import { gatherResults, readParts } from "../results/gather.js";
import { pickTrials } from "../results/pick.js";
import type { Results } from "../results/results.js";
import type { Trial } from "../results/trial.js";
import { againstItself, makePlan, type Plan, type Selection } from "../run/plan.js";
import { withRefs } from "../run/refs.js";
import type { RunOptions } from "../run/run.js";
import { UsageError } from "../system/errors.js";
import { kindOf, shownPath } from "../system/paths.js";
import { Secrets } from "../system/secrets.js";
import { interruptSignal } from "../system/signals.js";
import { listed, oneLine, plural } from "../system/text.js";
import { buildReport } from "../verdict/report.js";
import { mergeBase } from "../workspace/repository.js";
import { remove } from "../workspace/tree.js";
import { printResult, printStatus, printWarning } from "./console.js";
import { DEMO } from "./demo.js";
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
    await writeReports(options.out, { report, results });
    printResult(
      drawForTerminal([...terminalDocument(report), ...changedOutcomes(stored.trials, results.trials)]),
    );
    return exitCodeFor(report, []);
  });
}

function changedOutcomes(before: Trial[], after: Trial[]): Block[] {
  const outcomes = new Map(before.map(({ id, outcome }) => [id, outcome]));
  const changed = after.filter(({ id, outcome }) => outcomes.get(id) !== outcome);
  const table = tableOf(changed, [
    { title: "trial", align: "left", cell: ({ id }) => id },
    { title: "was", align: "left", cell: ({ id }) => outcomes.get(id) },
    { title: "is", align: "left", cell: ({ outcome }) => outcome },
    { title: "because", align: "left", cell: ({ reason }) => oneLine(reason ?? "", 100) || undefined },
  ]);
  const text = `${changed.length} of ${plural(after.length, "outcome")} changed.`;
  return [...(changed.length > 0 ? [table] : []), { kind: "paragraph", text }];
}

export function replayCommand(path: string, id: string | undefined, flags: RerunFlags): Promise<number> {
  return withStored(path, "replay", { ...flags, task: undefined }, async (stored, plan, options) => {
    const replayed = await replay(stored, pickTrials(stored, { ...flags, id }), plan, options);
    const results = gatherResults(readParts([options.out], printWarning), printWarning);
    await writeReports(options.out, { report: buildReport(results), results });
    const departed = replayed.flatMap(describeDepartures);
    const text =
      `${departed.length} of ${plural(replayed.length, "replayed trial")} departed from the recording. ` +
      "A replay is no new evidence, and gets no verdict.";
    printResult(drawForTerminal([...departed, { kind: "paragraph", text }]));
    return 0;
  });
}

function describeDepartures({ recorded, trial, departures }: Replayed): Block[] {
  const flipped = trial.gates.filter(({ name, pass }) =>
    recorded.gates.some((old) => old.name === name && old.pass !== pass),
  );
  // Without its judges, a judged trial's outcome is not the same thing.
  const isSame =
    trial.outcome === recorded.outcome || (recorded.votes.length > 0 && trial.outcome === "pass");
  const items = [
    ...departures,
    ...flipped.map(
      ({ name, pass, detail }) => `The gate "${name}" now ${pass ? "passes" : `fails: ${detail}`}`,
    ),
    ...(isSame
      ? []
      : [`The outcome was ${recorded.outcome}, and is ${trial.outcome}. ${trial.reason ?? ""}`]),
  ];
  return items.length > 0 ? [{ kind: "details", title: trial.id, blocks: [{ kind: "list", items }] }] : [];
}

async function withStored(
  path: string,
  suffix: string,
  { config, out: given, task, concurrency }: RerunFlags,
  work: (stored: Results, plan: Plan, options: RunOptions) => Promise<number>,
): Promise<number> {
  const stored = gatherResults(readParts([path], printWarning), printWarning);
  if (stored.run.tasks.length === 0)
    throw new UsageError(`${path} has no run.json. Name a whole result folder.`);
  const written = loadBench(config ?? usualBenchOf(stored));
  const out = resolve(given ?? freshFolder(`${stored.run.name}-${suffix}`));
  if (kindOf(out) === "file" || (existsSync(out) && readdirSync(out).length > 0))
    throw new UsageError(`${shownPath(out)} is not empty. Give --out a new folder.`);
  const refs = { findBase: mergeBase, warn: printWarning };
  const exitCode = await withRefs(stored.run.aa ? againstItself(written) : written, refs, (bench) => {
    const options = { out, secrets: new Secrets(), observer: newProgress(), signal: interruptSignal() };
    return work(stored, makePlan(bench, { task, concurrency }), options);
  });
  printStatus(`\nResults are in ${shownPath(out)}.`);
  return exitCode;
}

function usualBenchOf({ run }: Results): string {
  if (USUAL_NAMES.some(kindOf)) return ".";
  if (run.name === "demo") return DEMO;
  throw new UsageError("There is no liftbench.yaml here. Name the run's own bench with -c.");
}
