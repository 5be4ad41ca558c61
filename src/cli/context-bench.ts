import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Bench } from "../bench/bench.js";
import { benchFrom } from "../bench/load.js";
import { expand, readVariables, type Variables } from "../bench/variables.js";
import { contextBench, hasServer } from "../compat/context-bench/bench.js";
import { describeVotes } from "../compat/context-bench/evaluation.js";
import { writeRunFiles } from "../compat/context-bench/files.js";
import type { ContextMode } from "../compat/context-bench/layout.js";
import { type ListingFlags, listing } from "../compat/context-bench/listing.js";
import { type Config, readConfigs } from "../compat/context-bench/suite.js";
import { writeReports } from "../report/formats.js";
import { drawForTerminal } from "../report/terminal.js";
import { gatherResults, readResultFiles } from "../results/gather.js";
import { TRIALS_FILE } from "../results/results.js";
import { isGraded } from "../results/trial.js";
import { UsageError } from "../system/errors.js";
import { kindOf } from "../system/paths.js";
import { buildReport } from "../verdict/report.js";
import { printResult, printStatus } from "./console.js";
import { type ModelFlags, modelFromFlags } from "./model-flags.js";
import { runCommand } from "./run.js";

const DEFAULT_MODEL = "anthropic/claude-sonnet-4-5";
const NAME_A_MODEL = "Set ANTHROPIC_API_KEY, or add --model PROVIDER/NAME, or --model NAME --base-url URL.";

export interface ContextFlags extends ListingFlags, ModelFlags {
  package?: string;
  scenario?: string;
  scenarios?: string;
  config?: string;
  allConfigs?: boolean;
  mode: ContextMode;
  maxWorkers: number;
  timeout: number;
  runId?: string;
  out?: string;
  outputDir?: string;
  verbose?: boolean;
}

export async function contextCommand(flags: ContextFlags): Promise<number> {
  const folder = process.cwd();
  const shown = listing(folder, flags);
  if (shown.length > 0) {
    printResult(drawForTerminal(shown));
    return 0;
  }
  const bench = benchOf(folder, flags);
  const out = resolve(flags.out ?? join("workspace", flags.runId ?? freshRunId()));
  const exitCode = await runCommand(bench, { out });
  if (!kindOf(join(out, TRIALS_FILE))) return exitCode;

  const results = gatherResults(readResultFiles([out], printStatus), printStatus);
  const { trials } = results;
  writeRunFiles(out, flags.mode, trials, bench.tasks);
  if (flags.outputDir) {
    mkdirSync(flags.outputDir, { recursive: true });
    writeReports(flags.outputDir, { report: buildReport(results), results });
  }
  if (flags.verbose) printResult(`\n${drawForTerminal(trials.flatMap(describeVotes))}`);
  if (exitCode !== 0) return exitCode;
  if (!trials.every(isGraded)) return 3;
  return trials.every(({ outcome }) => outcome === "pass") ? 0 : 1;
}

function benchOf(folder: string, flags: ContextFlags): Bench {
  const { mode } = flags;
  if (flags.config === undefined && !flags.allConfigs)
    throw new UsageError(
      "Which servers? Add --config NAME or --all-configs. --list-configs shows the names.",
    );
  const variables = readVariables(folder, {});
  const model =
    modelFromFlags(flags) ??
    (variables.ANTHROPIC_API_KEY ? modelFromFlags({ model: DEFAULT_MODEL }) : undefined);
  if (!model && mode === "agent") throw new UsageError(`Agent mode needs a model. ${NAME_A_MODEL}`);

  const asked = readConfigs(folder, flags.config);
  const configs = model ? asked : asked.filter(hasServer);
  for (const { name } of asked.filter((config) => !configs.includes(config))) {
    const cause = `The config "${name}" has no server, so a model must answer for it`;
    if (!flags.allConfigs || configs.length === 0) throw new UsageError(`${cause}. ${NAME_A_MODEL}`);
    printStatus(`Warning: ${cause}, and it is left out. ${NAME_A_MODEL}`);
  }
  const native = contextBench(folder, {
    package: flags.package,
    scenario: [flags.scenario, flags.scenarios].filter((ids) => ids !== undefined).join(",") || undefined,
    config: configs.map(({ name }) => name).join(","),
    mode,
  });
  requireVariables(configs, variables);
  const needsModel = mode === "agent" || !configs.every(hasServer);
  const models = model && needsModel ? { models: { [model.name]: model.entry } } : {};
  // No task has a workspace, so no sandbox is needed.
  const options = { sandbox: "none", concurrency: flags.maxWorkers, timeout: `${flags.timeout}s` };
  return benchFrom({ ...native, ...models, ...options }, join(folder, "liftbench context"));
}

/** The engine would find these too, but could name only a line of a bench that is in no file. */
function requireVariables(configs: Config[], variables: Variables): void {
  for (const { entry, source } of configs) expand(entry["mcp-servers"], variables, source.at("mcp-servers"));
  for (const { source } of configs) source.problems.throwIfAny();
  if (!variables.OPENROUTER_API_KEY)
    throw new UsageError("The judges need OPENROUTER_API_KEY. Export it, or add it to .env.");
}

function freshRunId(): string {
  const id = `run-${new Date().toISOString().slice(0, 16).replace("T", "-").replace(":", "")}`;
  return kindOf(join("workspace", id)) ? `${id}-${process.pid}` : id;
}
