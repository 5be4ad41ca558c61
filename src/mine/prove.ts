import { join } from "node:path";
import type { Task } from "../bench/bench.js";
import { benchFrom } from "../bench/load.js";
import { DoesNotApply, doingNothing, gradeSolution, passes } from "../check/solutions.js";
import { makeTemporaryFolder } from "../process/watchdog.js";
import { resolveRefs } from "../run/setup/git-refs.js";
import { InfrastructureError, UsageError } from "../system/errors.js";
import { SILENT } from "../system/log.js";
import type { Secrets } from "../system/secrets.js";
import { lastLines, oneLine } from "../system/text.js";
import { openRuntime, type Runtime } from "../trial/runtime.js";
import { mergeBase } from "../workspace/repository.js";
import { remove } from "../workspace/tree.js";
import { type Draft, writeTask } from "./draft.js";

export interface ProofOptions {
  /** The repository's folder. */
  root: string;
  secrets: Secrets;
  signal: AbortSignal;
}

/** Why a draft is unsound, unless its tests fail before the commit and pass after it, twice, as trials will run them. */
export async function faultOfDraft(
  draft: Draft,
  { root, secrets, signal }: ProofOptions,
): Promise<string | undefined> {
  const scratch = makeTemporaryFolder();
  try {
    writeTask(draft, join(scratch, "task"), root);
    const written = benchFrom(
      { models: { none: { provider: "simulated" } }, tasks: ["task"] },
      join(scratch, "bench"),
    );
    // A bench in the repository hides more of it, such as its .env files.
    const inRepository = { ...written, file: join(root, "liftbench.yaml") };
    using bench = await resolveRefs(inRepository, { findBase: mergeBase, warn: SILENT.warn });
    await using runtime = await openRuntime(bench, { secrets, signal, log: SILENT });
    return await faultOf(runtime, bench.tasks[0] as Task);
  } catch (error) {
    if (error instanceof DoesNotApply)
      return `It changes a file that setup rewrites, or that agents never get, as in a task's folder (${error.complaint}).`;
    if (!(error instanceof InfrastructureError || error instanceof UsageError)) throw error;
    const [cause, ...output] = error.message.replace(/^The setup of .*? \(/, "Its setup (").split("\n");
    return oneLine(secrets.redact(`${cause} ${lastLines(output.join("\n"), 3)}`), 400);
  } finally {
    remove(scratch);
  }
}

async function faultOf(runtime: Runtime, task: Task): Promise<string | undefined> {
  for (const flaky of [undefined, "Its tests gave another result the second time."]) {
    if (passes(await gradeSolution(runtime, task, doingNothing(task))))
      return flaky ?? "Its tests pass without its change to the source.";
    const { gates } = await gradeSolution(runtime, task, task.reference ?? {});
    const failed = gates.find((gate) => !gate.pass);
    if (failed) return flaky ?? `Its tests fail even with its change: ${oneLine(failed.detail ?? "", 200)}`;
  }
  return undefined;
}
