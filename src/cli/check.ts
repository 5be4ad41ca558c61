import { ConfigError } from "../bench/yaml/problems.js";
import { checkPlan } from "../check/check.js";
import { type Diagnostic, problem } from "../check/diagnostic.js";
import { openBench } from "../compat/tasks/formats.js";
import { interruptSignal } from "../process/signals.js";
import { makePlan, type Selection } from "../run/plan.js";
import { resolveRefs } from "../run/setup/git-refs.js";
import { Secrets } from "../system/secrets.js";
import { oneLine, plural } from "../system/text.js";
import { mergeBase } from "../workspace/repository.js";
import { printResult, printStatus } from "./console.js";

export interface CheckFlags extends Pick<Selection, "model" | "arm" | "task" | "concurrency"> {
  config?: string;
  offline?: boolean;
  gradings: number;
}

export async function checkCommand({ config, offline = false, ...flags }: CheckFlags): Promise<number> {
  const secrets = new Secrets();
  const counts = { ok: 0, warning: 0, problem: 0 };
  const tell = (subject: string, diagnostics: Diagnostic[]): void => {
    for (const { level, text } of diagnostics) {
      counts[level]++;
      const indented = secrets.redact(text).replaceAll("\n", `\n${" ".repeat(9)}`);
      printResult(`${level.padEnd(9)}${oneLine(subject)}: ${indented}\n`);
    }
  };
  const warn = (text: string): void => tell("bench", [{ level: "warning", text }]);
  const log = { doing: printStatus, warn };
  try {
    using bench = await resolveRefs(openBench(config), { findBase: mergeBase, warn });
    const options = { gradings: flags.gradings, offline, secrets, log, tell, signal: interruptSignal() };
    await checkPlan(makePlan(bench, flags), options);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    tell("bench", error.message.split("\n").map(problem));
  }
  const skipped = offline ? " Models were not asked." : "";
  printResult(`\n${plural(counts.problem, "problem")}, ${plural(counts.warning, "warning")}.${skipped}\n`);
  return counts.problem > 0 ? 1 : 0;
}
