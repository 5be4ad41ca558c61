import { join } from "node:path";
import type { AgentReport } from "../agents/agent.js";
import type { ResolvedAgent } from "../agents/resolve.js";
import type { Arm, Skill, Task } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { finalCut } from "../meter/replies.js";
import { Session } from "../meter/session.js";
import { LimitReached } from "../meter/upstream-errors.js";
import { mainExchange } from "../meter/usage.js";
import { commandEnvironment } from "../process/environment.js";
import { withProcesses } from "../process/processes.js";
import { withoutThinking } from "../protocols/thinking.js";
import { slug } from "../system/hash.js";
import { copyOver } from "../workspace/fixture.js";
import type { Folders } from "../workspace/layout.js";
import type { Runtime } from "./runtime.js";

const CUT_OFF = "the last reply was cut off at max-tokens or at the end of the context";

export interface AgentRun {
  session: Session;
  report: AgentReport;
  answer: string;
  /** Why the agent did not finish, if it did not. */
  stop: unknown;
  /** What the reason of a failure must add. */
  remark: string | undefined;
}

/** Lets the agent work on a task. When this returns, all of its processes are dead. */
export async function runAgent(
  runtime: Runtime,
  { endpoint, worker, task }: { endpoint: Endpoint; worker: ResolvedAgent; task: Task },
  arm: Arm,
  folders: Folders,
): Promise<AgentRun> {
  const { meter, servers, signal } = runtime;
  const session = new Session(endpoint, { ...endpoint.settings, ...arm.settings }, task.limits);
  const report: AgentReport = {
    toolErrors: null,
    serverTools: undefined,
    serverLogs: [],
    own: undefined,
    log: "",
  };
  const skills = await Promise.all(arm.skills.map((skill) => install(skill, folders)));
  const setting = {
    task,
    arm: { ...arm, skills },
    folders,
    env: commandEnvironment(folders),
    origin: meter.origin,
    isOffline: runtime.bench.network === "none",
  };
  let answer = "";
  let thrown: unknown;
  try {
    answer = await meter.serve(session, signal, () =>
      withProcesses(
        (scope) => worker.work({ ...setting, session, scope, servers, report }),
        runtime.confine(folders),
      ),
    );
  } catch (error) {
    thrown = error;
  }
  signal.throwIfAborted();
  // What the meter saw is the cause. What the agent made of it is only the symptom.
  const isMainRefused = thrown !== undefined || !mainExchange(session.exchanges)?.complete;
  const stop = session.halted ?? (isMainRefused ? (session.refused ?? thrown) : undefined);
  const cut = finalCut(session.exchanges);
  return {
    session,
    report,
    // An agent that asked no model answers with a server's text, in which no tag marks thinking.
    answer: report.exposure ? answer.trim() : withoutThinking(answer),
    stop: stop ?? (cut && !cut.hasAnswer ? new LimitReached("The model gave no answer") : undefined),
    remark: cut && CUT_OFF,
  };
}

/** A skill goes into the trial's home: out of the diff, and out of reach of the next trial. */
async function install(skill: Skill, { home }: Folders): Promise<Skill> {
  const folder = join(home, ".agents", "skills", slug(skill.name));
  await copyOver(skill.folder, folder);
  return { ...skill, folder };
}
