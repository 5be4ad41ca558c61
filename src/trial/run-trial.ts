import { hostname } from "node:os";
import type { ResolvedAgent } from "../agents/resolve.js";
import { checkExposure, type ResolvedArm } from "../arms/exposure.js";
import type { Arm, Task } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import type { GateContext } from "../gates/gate.js";
import { minimality } from "../gates/quality.js";
import type { ServerTools } from "../mcp/server-tools.js";
import { countReplies } from "../meter/replies.js";
import { speedOf, totalUsage, trajectoryOf } from "../meter/usage.js";
import { priceOf } from "../models/cost.js";
import type { Conditions, Monitor } from "../models/monitor.js";
import { cacheUseOf } from "../models/prompt-cache.js";
import type { TrialFiles } from "../results/store.js";
import { FORMAT, type Trial, type TrialKey, trialId, UNOBSERVED } from "../results/trial.js";
import { InfrastructureError, messageOf } from "../system/errors.js";
import { slug } from "../system/hash.js";
import { NO_CHANGE, type Patch, takePatch } from "../workspace/patch.js";
import type { Workspace } from "../workspace/workspace.js";
import { gradingFiles, workFiles } from "./artifacts.js";
import { Grader } from "./grade.js";
import { gradedAs, infrastructureErrorIn, UNGRADED } from "./outcome.js";
import { portTaken } from "./ports.js";
import { type AgentRun, runAgent } from "./run-agent.js";
import type { Runtime } from "./runtime.js";
import { calledTool, calledTools, countByName } from "./tool-calls.js";
import { transcriptDigest } from "./transcript.js";

const HOST = hostname();

export interface TrialSpec {
  key: TrialKey;
  attempt: number;
  endpoint: Endpoint;
  watch: Pick<Monitor, "open">;
  concurrency: number;
  worker: ResolvedAgent;
  task: Task;
  referenceLines: number | undefined;
  equipment: ResolvedArm;
  /** Every arm of the bench, to tell what must not be in this trial. */
  everyArm: ResolvedArm[];
}

export interface TrialResult {
  trial: Trial;
  files: TrialFiles;
  /** What broke, if the outcome is `error`. */
  error: InfrastructureError | undefined;
  /** What disturbed the machine meanwhile, if anything did. */
  contamination: string | undefined;
}

/** Runs one attempt at a trial, from a pristine workspace to its graded record. Only an interrupt throws. */
export async function runTrial(
  runtime: Runtime,
  order: TrialSpec,
  workspace: Workspace,
): Promise<TrialResult> {
  const { key, task, endpoint } = order;
  const { arm } = order.equipment;
  const startedAt = new Date().toISOString();
  const act = async (): Promise<AgentRun & Conditions> => {
    const closeWatch = await order.watch.open();
    const done = await runAgent(runtime, order, arm, workspace.folders);
    return {
      ...done,
      ...(await closeWatch(done.session.exchanges, Math.round(done.session.clock.elapsedMs))),
    };
  };
  const {
    result: performance,
    collision,
    wasConcurrent,
  } = await runtime.ports.watch(task, act, toolOutputOf);
  const { session, report, answer, contamination, server, gpu, faults: serverFaults } = performance;
  const wallMs = Math.round(session.clock.elapsedMs);
  const equipment = { ...order.equipment, serverTools: offersOfTrial(order.equipment, performance) };
  const own = endpoint.unmetered || report.exposure ? report.own : undefined;
  const calls = own
    ? own.toolCalls.map((name) => calledTool({ name, description: "" }, true, equipment.serverTools))
    : calledTools(session.exchanges, equipment.serverTools);
  const { exposure, faults: exposureFaults } = checkExposure(session.exchanges, equipment, {
    baseline: runtime.bench.baseline,
    all: order.everyArm,
    taskText: `${task.system ?? ""}\n${task.prompt}`,
    settings: session.settings,
  });

  const isObserved = own !== undefined || session.exchanges.length > 0;
  const faults = [...(contamination ? [contamination] : []), ...serverFaults, ...exposureFaults];
  const { usage, costUsd } = own ?? totalUsage(session.exchanges);

  const findings: GateContext["findings"] = {
    votes: [],
    context: report.context ? { ...report.context, coverage: null, missing: [] } : null,
  };
  let { stop } = performance;
  let patch: Patch | undefined;
  let grades = UNGRADED;
  let finished = false;
  try {
    if (task.fixture) patch = await takePatch(workspace, ignoredPaths(arm, task));
    if (!stop && !isObserved && task.gates.some((gate) => gate.kind === "tools")) {
      throw new InfrastructureError(
        "The agent made no request through the meter, so a tools gate cannot be checked.",
        {
          fatal: true,
        },
      );
    }
    // Whether it then passed is not asked: to retry only failures would give them a second chance.
    if (collision && wasConcurrent && !infrastructureErrorIn(stop)) stop = portTaken(collision);
    finished = !stop && faults.length === 0;
    if (finished) {
      const messages = trajectoryOf(session.exchanges);
      const work = { task, answer, calls, patch: patch ?? NO_CHANGE, findings, messages };
      grades = await new Grader(runtime, workspace, work).grade();
    }
    const hasFailed = !infrastructureErrorIn(stop) && (stop || grades.gates.some(({ pass }) => !pass));
    if (collision && hasFailed && (await runtime.ports.isHeldOutside(collision))) stop = portTaken(collision);
  } catch (error) {
    runtime.signal.throwIfAborted();
    stop ??= error;
  }

  const trial: Trial = {
    format: FORMAT,
    id: trialId(key),
    attempt: order.attempt,
    ...key,
    ...UNOBSERVED,
    ...gradedAs({ stop, faults, grades, remark: performance.remark }, runtime.secrets),
    replies: countReplies(session.exchanges),
    transcript: transcriptDigest({
      exchanges: session.exchanges,
      answer,
      calls: calls.map(({ name }) => name),
      patch: patch?.bytes.toString("latin1") ?? "",
      root: workspace.folders.root,
    }),
    crashed: report.serverLogs.filter(({ crashed }) => crashed).map(({ name }) => name),
    usage,
    cache: cacheUseOf(session.exchanges, usage, endpoint.price),
    costUsd: costUsd ?? priceOf(usage, wallMs, endpoint.price, order.concurrency),
    countedBy: own ? (own.countedBy ?? "agent") : "meter",
    agent: { name: order.worker.name, version: order.worker.version },
    wallMs,
    tools: {
      calls: isObserved ? calls.length : null,
      errors: report.toolErrors,
      byName: runtime.secrets.redactAll(countByName(calls)),
    },
    exposure: runtime.secrets.redactAll(report.exposure ?? exposure),
    diff: patch
      ? { files: patch.files, lines: patch.lines, minimality: minimality(patch.lines, order.referenceLines) }
      : null,
    speed: speedOf(session.exchanges, wallMs),
    ...runtime.secrets.redactAll({ server, gpu, ...findings }),
    simulated: endpoint.simulated,
    replayed: false,
    startedAt,
    host: HOST,
  };
  const files = {
    ...workFiles({ ...performance, finished, folder: workspace.folders.root, calls, patch }, runtime.secrets),
    ...gradingFiles(grades.log, task.reference?.patch, runtime.secrets),
  };
  return { trial, error: infrastructureErrorIn(stop), contamination, files };
}

/** All that the agent's commands and servers printed. */
function toolOutputOf({ session, report, stop }: AgentRun): string[] {
  const results = trajectoryOf(session.exchanges).filter(({ role }) => role === "tool");
  return [
    ...results.map(({ text }) => text),
    ...report.serverLogs.map(({ stderr }) => stderr),
    stop ? messageOf(stop) : "",
  ];
}

/** A server's tools may depend on the workspace, but one that had tools before the run may not lose them all. */
function offersOfTrial({ serverTools }: ResolvedArm, { report }: AgentRun): ServerTools[] {
  return serverTools.map(
    (expected) =>
      report.serverTools?.find((own) => own.server === expected.server && own.tools.length > 0) ?? expected,
  );
}

/** An agent may copy the arm's skills into the workspace, to `.claude/skills` or the like. */
function ignoredPaths(arm: Arm, task: Task): string[] {
  return [...arm.ignore, ...task.ignore, ...arm.skills.map((skill) => `/.*/skills/${slug(skill.name)}/`)];
}
