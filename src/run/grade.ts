import { statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Task } from "../bench/bench.js";
import type { Evidence } from "../gates/gate.js";
import { checkGate } from "../gates/gates.js";
import { addsNoProblem } from "../gates/quality.js";
import { refuseMissingProgram } from "../gates/run.js";
import type { Trial } from "../results/trial.js";
import { commandEnvironment } from "../system/environment.js";
import { RigError } from "../system/errors.js";
import { type ProcessScope, withProcesses } from "../system/processes.js";
import { asScript, runShell, type ShellResult } from "../system/shell.js";
import { oneLine } from "../system/text.js";
import { copyOver } from "../workspace/fixture.js";
import { makeFolders } from "../workspace/layout.js";
import { applyPatch, NO_CHANGE } from "../workspace/patch.js";
import { remove } from "../workspace/tree.js";
import type { Workspace } from "../workspace/workspace.js";
import { consulter, tellingNames } from "./judges.js";
import type { Rig } from "./rig.js";

const LONGEST_DETAIL = 500;

export type Work = Omit<Evidence, "workspace" | "shell" | "consult" | "tellingNames">;

export interface Grades extends Pick<Trial, "gates" | "regressionFree" | "lintClean"> {
  log: string;
}

/** How each quality command fares on its task's untouched fixture. */
const untouchedResults = new WeakMap<Task, Map<string, ShellResult>>();

/** Grades the work of an agent whose processes are all dead. */
export class Grader {
  private readonly log: string[] = [];

  constructor(
    private readonly rig: Rig,
    private readonly workspace: Workspace,
    private readonly work: Work,
  ) {}

  async grade(): Promise<Grades> {
    const { quality } = this.work.task;
    // Quality is what the agent could have seen for itself, so it is judged before the hidden files go in.
    const regression = await this.runQuality(quality.regression);
    const lint = await this.runQuality(quality.lint);
    const gates = await this.runGates();
    if (gates.some((gate) => !gate.pass)) this.refuseFullDisk();
    return { gates, regressionFree: await regression(), lintClean: await lint(), log: this.log.join("\n") };
  }

  /** A gate that could not write has said nothing about the work, and a failure would stand for good. */
  private refuseFullDisk(): void {
    const { root } = this.workspace.folders;
    if (this.log.length === 0) return;
    const { bavail, bsize, blocks } = statfsSync(root);
    const hasComplained = this.log.some((text) => /No space left on device|ENOSPC/i.test(text));
    if (blocks === 0 || bavail * bsize > (hasComplained ? 1e9 : 1e6)) return;
    throw new RigError(
      `There is no space left for ${tmpdir()}, so a gate could not run. Make room, then resume.`,
      {
        fatal: true,
      },
    );
  }

  private runGates(): Promise<Trial["gates"]> {
    const { task } = this.work;
    return this.inScope(async (scope) => {
      let laidOut: Promise<string> | undefined;
      const workspace = (): Promise<string> => {
        laidOut ??= this.layOut(task.hidden);
        return laidOut;
      };
      const shell = (command: string): Promise<ShellResult> =>
        workspace().then(() => this.shell(scope, command));
      const forJudges = { consult: consulter(this.rig, task), tellingNames: tellingNames(this.rig.bench) };
      const results: Trial["gates"] = [];
      for (const gate of task.gates) {
        const { pass, detail, output } = await checkGate(gate, {
          ...this.work,
          ...forJudges,
          workspace,
          shell,
        });
        if (output !== undefined) this.log.push(`== ${gate.name}: ${pass ? "pass" : "fail"}\n${output}`);
        results.push({
          name: gate.name,
          pass,
          detail: oneLine(this.rig.secrets.redact(detail), LONGEST_DETAIL),
          tests: null,
        });
      }
      return results;
    });
  }

  /** Runs the command on the work now. The comparison needs a reset, which must wait for the gates. */
  private async runQuality(command: string | undefined): Promise<() => Promise<boolean | null>> {
    if (!command) return async () => null;
    await this.layOut(undefined);
    const after = await this.inScope((scope) => this.shell(scope, command));
    refuseMissingProgram(command, after, this.work);
    this.log.push(`== quality: ${command}: exit code ${after.exitCode}\n${after.output}`);
    return () => addsNoProblem(after, () => this.onUntouched(command));
  }

  private async onUntouched(command: string): Promise<ShellResult> {
    const { task } = this.work;
    const known = untouchedResults.get(task) ?? new Map<string, ShellResult>();
    untouchedResults.set(task, known);
    let result = known.get(command);
    if (!result) {
      await this.workspace.reset();
      result = await this.inScope((scope) => this.shell(scope, command));
      refuseMissingProgram(command, result, { task, patch: NO_CHANGE });
      known.set(command, result);
    }
    return result;
  }

  private async layOut(hidden: string | undefined): Promise<string> {
    const { task, patch, answer } = this.work;
    const { root, work } = this.workspace.folders;
    if (task.grade === "clean") {
      await this.workspace.reset();
      await applyPatch(this.workspace, patch.bytes);
    }
    makeFolders(root);
    if (hidden) await copyOver(hidden, work);
    remove(this.answerFile);
    writeFileSync(this.answerFile, answer);
    return work;
  }

  private inScope<T>(work: (scope: ProcessScope) => Promise<T>): Promise<T> {
    return withProcesses(work, this.rig.confine(this.workspace.folders));
  }

  private get answerFile(): string {
    return join(this.workspace.folders.root, "answer.txt");
  }

  private shell(scope: ProcessScope, command: string): Promise<ShellResult> {
    const { folders } = this.workspace;
    const env = { ...commandEnvironment(folders), LIFTBENCH_ANSWER: this.answerFile };
    const timeoutMs = this.work.task.limits.gateTimeoutMs;
    return runShell(scope, asScript(command), { cwd: folders.work, env, timeoutMs, signal: this.rig.signal });
  }
}
