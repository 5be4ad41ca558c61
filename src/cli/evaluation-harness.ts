import { join, resolve } from "node:path";
import { detailOf, summaryOf } from "../compat/evaluation-harness/document.js";
import { evaluationOf, resultOf, type ScenarioResult } from "../compat/evaluation-harness/evaluation.js";
import { FORMATS } from "../compat/evaluation-harness/formats.js";
import { loadJobs } from "../compat/evaluation-harness/load.js";
import { Interrupted, interruptSignal } from "../process/signals.js";
import { drawForTerminal } from "../report/terminal.js";
import type { Trial } from "../results/trial.js";
import { makePlan } from "../run/plan.js";
import { LineProgress } from "../run/progress.js";
import { runBench } from "../run/run.js";
import { UsageError } from "../system/errors.js";
import { slug } from "../system/hash.js";
import { kindOf, shownPath } from "../system/paths.js";
import { Secrets } from "../system/secrets.js";
import { oneLine } from "../system/text.js";
import { printResult, printStatus } from "./console.js";
import { freshFolder } from "./home.js";
import { formatOf, save } from "./report.js";

export interface EvaluateFlags {
  config: string;
  output?: string;
  format?: string;
  verbose?: boolean;
}

/** A scenario's detail says how its trial went, so only the waits are told. */
class ScenarioProgress extends LineProgress {
  override running(): void {}

  override trial(trial: Trial, willRetry: boolean): void {
    if (willRetry) this.print(`Retrying: ${oneLine(trial.reason ?? "", 200)}`);
  }
}

/** The command line of the MCP Evaluation Harness. */
export async function evaluateCommand(flags: EvaluateFlags): Promise<number> {
  const { config, output, verbose = false } = flags;
  const write = FORMATS[formatOf(flags, FORMATS, "json")];
  if (output && (kindOf(output) === "folder" || resolve(output) === resolve(config))) {
    throw new UsageError(
      `${output} is ${kindOf(output) === "folder" ? "a folder" : "the config"}. Name another file.`,
    );
  }
  // With a format and no file, stdout holds that format and nothing else.
  const isPiped = flags.format !== undefined && !output;
  const secrets = new Secrets();
  const jobs = loadJobs(config, secrets);
  const folder = resolve(freshFolder("evaluate"));
  const signal = interruptSignal();

  const results: ScenarioResult[] = [];
  for (const [index, { scenario, bench }] of jobs.entries()) {
    if (signal.aborted) break;
    printStatus(`[${index + 1}/${jobs.length}] ${oneLine(scenario.name)}`);
    const out = join(folder, `${index + 1}-${slug(scenario.name)}`);
    const log = new ScenarioProgress(printStatus);
    const outcome = await runBench(makePlan(bench), { out, secrets, log, signal });
    if (signal.aborted && outcome.results.trials.length === 0) break;
    const result = resultOf(scenario, outcome, out);
    results.push(result);
    if (!isPiped) printResult(`${drawForTerminal(detailOf(result, verbose))}\n`);
  }

  const evaluation = evaluationOf(results, jobs.length);
  // An interrupt before the first result must not replace an earlier file with an empty one.
  if (results.length > 0) {
    printResult(isPiped ? write(evaluation) : drawForTerminal(summaryOf(evaluation)));
    printStatus(`\nRaw results are in ${shownPath(folder)}.`);
    if (output) save(output, write(evaluation));
  }
  if (signal.reason instanceof Interrupted) return signal.reason.exitCode;
  return evaluation.totals.errors > 0 ? 3 : 0;
}
