import { dirname } from "node:path";
import { agentOf } from "../bench/bench.js";
import type { ProtocolName } from "../bench/providers.js";
import type { AgentSpec } from "../bench/schema/common.js";
import { commandEnvironment, findProgram } from "../process/environment.js";
import { withProcesses } from "../process/processes.js";
import { runShell } from "../process/shell.js";
import { makeTemporaryFolder } from "../process/watchdog.js";
import type { Plan } from "../run/plan.js";
import { InfrastructureError } from "../system/errors.js";
import { VERSION } from "../system/installation.js";
import { lastLines } from "../system/text.js";
import { makeFolders } from "../workspace/layout.js";
import { remove } from "../workspace/tree.js";
import type { Agent } from "./agent.js";
import { loadAdapter, loadAgent } from "./agents.js";
import type { Adapter } from "./cli/adapter.js";

/** An agent that is ready to work. */
export interface ResolvedAgent {
  name: string;
  version: string | null;
  /** What the model's server must speak to it. Nothing if that is the model's own protocol. */
  protocol: ProtocolName | undefined;
  work: Agent;
}

export type Crew = Map<AgentSpec, ResolvedAgent>;

/** Finds each agent that a plan needs, and its version. */
export async function gatherCrew(
  { bench, own }: Plan,
  warn: (message: string) => void,
  signal: AbortSignal,
): Promise<Crew> {
  const crew: Crew = new Map();
  for (const spec of new Set(own.models.flatMap((model) => own.arms.map((arm) => agentOf(model, arm))))) {
    const adapter = await loadAdapter(spec);
    const isCommand = typeof spec === "object";
    crew.set(spec, {
      name: isCommand ? "command" : spec,
      version: adapter ? await versionOf(adapter, warn, signal) : isCommand ? null : VERSION,
      protocol: adapter?.protocol,
      work: await loadAgent(spec, dirname(bench.file)),
    });
  }
  return crew;
}

async function versionOf(
  { program, package: name, testedVersion }: Adapter,
  warn: (message: string) => void,
  signal: AbortSignal,
): Promise<string> {
  const install = `npm install -g ${name}@${testedVersion}`;
  if (!findProgram(program, "/"))
    throw new InfrastructureError(`${program} is not installed. Run: ${install}`, { fatal: true });
  const folders = makeFolders(makeTemporaryFolder());
  const options = { cwd: folders.work, env: commandEnvironment(folders), timeoutMs: 60_000, signal };
  const { exitCode, output } = await withProcesses((scope) =>
    runShell(scope, `${program} --version`, options),
  ).finally(() => remove(folders.root));
  const version = exitCode === 0 ? /\d+\.\d+\.\d+[\w.+-]*/.exec(output)?.[0] : undefined;
  if (!version)
    throw new InfrastructureError(`${program} does not start:\n${lastLines(output, 10)}\nRun: ${install}`, {
      fatal: true,
    });
  if (version !== testedVersion)
    warn(`${program} ${version} has not been tested with liftbench. If it misbehaves, run: ${install}`);
  return version;
}
