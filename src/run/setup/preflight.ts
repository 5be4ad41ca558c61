import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ResolvedArm } from "../../arms/exposure.js";
import type { Arm, Task } from "../../bench/bench.js";
import { skillBody } from "../../bench/skills.js";
import { missingProgramError } from "../../gates/run.js";
import { coveredBy } from "../../gates/unchanged.js";
import { type Handshake, withWireNames } from "../../mcp/server-tools.js";
import { commandEnvironment, findProgram } from "../../process/environment.js";
import { withProcesses } from "../../process/processes.js";
import { leadingProgram, runShell } from "../../process/shell.js";
import { unique } from "../../system/collections.js";
import { InfrastructureError, messageOf, UsageError } from "../../system/errors.js";
import { isInside, shownPath } from "../../system/paths.js";
import { listed, readText } from "../../system/text.js";
import type { Runtime } from "../../trial/runtime.js";
import { WORK } from "../../workspace/layout.js";
import { asGitWroteIt, ignoredAmong, readPatch } from "../../workspace/patch.js";
import type { Workspace } from "../../workspace/workspace.js";

/** Names every toolchain that is missing at once, before a slow setup stumbles over the first. */
export function requireToolchains(tasks: Task[]): void {
  const missing = unique(tasks.flatMap((task) => task.requires)).filter((name) => !findProgram(name, "/"));
  const lines = missing.map((name) => {
    const ids = tasks.filter((task) => task.requires.includes(name)).map(({ id }) => `"${id}"`);
    const some = ids.length > 3 ? [...ids.slice(0, 2), `${ids.length - 2} more tasks`] : ids;
    return `The program "${name}" is not on PATH, and is required by ${listed(some)}. Install it, or run other tasks.`;
  });
  if (lines.length > 0) throw new InfrastructureError(lines.join("\n"), { fatal: true });
}

/** Prepares a task's fixture, and proves that its commands exist. Returns the size of its reference patch. */
export async function prepareTask(
  runtime: Runtime,
  task: Task,
  warn: (message: string) => void,
): Promise<number | undefined> {
  // Such a task has nothing to set up, and no command.
  if (!task.fixture && task.gates.every((gate) => gate.kind !== "run")) return undefined;
  return runtime.workspaces.lend(task, async (workspace) => {
    await requirePrograms(task, workspace, runtime.signal);
    if (runtime.confine(workspace.folders)) refuseHiddenPaths(task, runtime.bench.file);
    for (const warning of await doubtsAboutGates(task, workspace)) warn(`The task "${task.id}" ${warning}.`);
    const reference = task.reference?.patch;
    if (!reference) return undefined;
    const patch = await readPatch(workspace, asGitWroteIt(readFileSync(reference))).catch((error) => {
      throw new UsageError(
        `${shownPath(reference)}:1: This is no patch (${messageOf(error)}). Make it with git diff.`,
      );
    });
    return patch.lines;
  });
}

/** Gates that could never fail, or never pass. */
async function doubtsAboutGates(task: Task, workspace: Workspace): Promise<string[]> {
  if (!task.fixture) return [];
  const present = [...workspace.template.tree.keys()].map((path) => path.slice(WORK.length + 1));
  const guarded = task.gates.flatMap((gate) => (gate.kind === "unchanged" ? gate.options : []));
  const read = task.gates.flatMap((gate) =>
    gate.kind === "file" && task.grade === "clean" ? [gate.options.path] : [],
  );
  return [
    ...guarded
      .filter((pattern) => !present.some(coveredBy([pattern])))
      .map((pattern) => `wants "${pattern}" unchanged, but its fixture has no such file`),
    ...(await ignoredAmong(workspace, guarded, task.ignore)).map(
      (path) => `wants "${path}" unchanged, but it is ignored, so no change would be seen`,
    ),
    ...(await ignoredAmong(workspace, read, task.ignore)).map(
      (path) => `checks "${path}", which is ignored and so never reaches grading. Use grade: in-place`,
    ),
  ];
}

/** A gate that reads its task's folder would find nothing there, and fail every trial. */
function refuseHiddenPaths(task: Task, benchFile: string): void {
  const hidden = [
    task.hidden,
    task.reference?.patch,
    isInside(benchFile, dirname(task.file)) ? undefined : dirname(task.file),
  ];
  const gate = task.gates.find(
    ({ kind, options }) => kind === "run" && hidden.some((path) => path && options.includes(path)),
  );
  if (!gate) return;
  const cause = `The gate "${gate.name}" of "${task.id}" names a path that the sandbox hides.`;
  throw new InfrastructureError(
    `${cause} Put its files under "hidden", and name them as they lie in the workspace.`,
    {
      fatal: true,
    },
  );
}

async function requirePrograms(task: Task, { folders }: Workspace, signal: AbortSignal): Promise<void> {
  const gateCommands = task.gates.flatMap((gate) => (gate.kind === "run" ? [gate.options] : []));
  const place = { cwd: folders.work, env: commandEnvironment(folders), timeoutMs: 10_000, signal };
  for (const command of [...gateCommands, ...Object.values(task.quality)]) {
    const program = leadingProgram(command);
    if (!program || findProgram(program, folders.work)) continue;
    // It may yet be a word of the shell's own, such as `cd` or `if`.
    const { exitCode } = await withProcesses((scope) => runShell(scope, `command -v ${program}`, place));
    if (exitCode !== 0) throw missingProgramError(program, command, task.id);
  }
}

/** Starts an arm's servers once, to learn what they offer and to fail now if one cannot start. */
export function listServerTools(runtime: Runtime, arm: Arm, task: Task): Promise<Handshake[]> {
  return runtime.workspaces
    .lend(task, ({ folders }) =>
      withProcesses((scope) => {
        const host = {
          scope,
          env: commandEnvironment(folders),
          signal: runtime.signal,
          workspace: folders.work,
        };
        return runtime.servers.use(arm.servers, host, async (connections) =>
          connections.map((c) => c.handshake),
        );
      }, runtime.confine(folders)),
    )
    .catch((error) => {
      if (!(error instanceof InfrastructureError)) throw error;
      const past = arm.ref ? `, which is "${arm.ref.of}" as ${arm.ref.name} has it` : "";
      throw new InfrastructureError(`In the arm "${arm.name}"${past}: ${error.message}`);
    });
}

export function resolveArm(arm: Arm, handshakes: Handshake[]): ResolvedArm {
  const bodies = arm.skills.map(
    ({ name, folder }) => [name, skillBody(readText(join(folder, "SKILL.md")))] as const,
  );
  return { arm, serverTools: withWireNames(handshakes), skillBodies: new Map(bodies) };
}
