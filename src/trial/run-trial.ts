import { hostname } from "node:os";
import type { Worker } from "../agents/resolve.js";
import { checkExposure, type Equipment } from "../arms/exposure.js";
import type { Arm, Task } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import type { Evidence } from "../gates/gate.js";
import { minimality } from "../gates/quality.js";
import type { Offer } from "../mcp/server-tools.js";
import { countReplies } from "../meter/replies.js";
import { speedOf, totalUsage, trajectoryOf } from "../meter/usage.js";
import { priceOf } from "../models/cost.js";
import type { Conditions, Watch } from "../models/monitor.js";
import { cacheUseOf } from "../models/prompt-cache.js";
import type { TrialFiles } from "../results/store.js";
import { FORMAT, type Trial, type TrialKey, trialId, UNOBSERVED } from "../results/trial.js";
import { messageOf, RigError } from "../system/errors.js";
import { slug } from "../system/hash.js";
import { NO_CHANGE, type Patch, takePatch } from "../workspace/patch.js";
import type { Workspace } from "../workspace/workspace.js";
import { gradingFiles, workFiles } from "./artifacts.js";
import { Grader } from "./grade.js";
import { gradedAs, rigErrorIn, UNGRADED } from "./outcome.js";
import { portTaken } from "./ports.js";
import { type Performance, perform } from "./run-agent.js";
import type { Rig } from "./runtime.js";
import { calledTool, calledTools, countByName } from "./tool-calls.js";
import { transcriptDigest } from "./transcript.js";

const HOST = hostname();

export interface TrialOrder {
  key: TrialKey;
  attempt: number;
  endpoint: Endpoint;
  watch: Pick<Watch, "open">;
  concurrency: number;
  worker: Worker;
  task: Task;
  referenceLines: number | undefined;
  equipment: Equipment;
  /** Every arm of the bench, to tell what must not be in this trial. */
  everyArm: Equipment[];
}

export interface Attempt {
  trial: Trial;
  files: TrialFiles;
  /** What broke, if the outcome is `error`. */
  error: RigError | undefined;
  /** What disturbed the machine meanwhile, if anything did. */
  contamination: string | undefined;
}

/** Runs one attempt at a trial, from a pristine workspace to its graded record. Only an interrupt throws. */
export async function runTrial(rig: Rig, order: TrialOrder, workspace: Workspace): Promise<Attempt> {
  const { key, task, endpoint } = order;
  const { arm } = order.equipment;
  const startedAt = new Date().toISOString();
  const act = async (): Promise<Performance & Conditions> => {
    const closeWatch = await order.watch.open();
    const done = await perform(rig, order, arm, workspace.folders);
    return {
      ...done,
      ...(await closeWatch(done.session.exchanges, Math.round(done.session.clock.elapsedMs))),
    };
  };
  const { result: performance, collision, hadCompany } = await rig.ports.watch(task, act, toolOutputOf);
  const { session, notes, answer, contamination, server, gpu, faults: serverFaults } = performance;
  const wallMs = Math.round(session.clock.elapsedMs);
  const equipment = { ...order.equipment, offers: offersOfTrial(order.equipment, performance) };
  const own = endpoint.direct || notes.exposure ? notes.own : undefined;
  const calls = own
    ? own.toolCalls.map((name) => calledTool({ name, description: "" }, true, equipment.offers))
    : calledTools(session.exchanges, equipment.offers);
  const { exposure, faults: exposureFaults } = checkExposure(session.exchanges, equipment, {
    baseline: rig.bench.baseline,
    all: order.everyArm,
    taskText: `${task.system ?? ""}\n${task.prompt}`,
    settings: session.settings,
  });

  const isObserved = own !== undefined || session.exchanges.length > 0;
  const faults = [...(contamination ? [contamination] : []), ...serverFaults, ...exposureFaults];
  const { usage, costUsd } = own ?? totalUsage(session.exchanges);

  const findings: Evidence["findings"] = {
    votes: [],
    context: notes.context ? { ...notes.context, coverage: null, missing: [] } : null,
  };
  let { stop } = performance;
  let patch: Patch | undefined;
  let grades = UNGRADED;
  let finished = false;
  try {
    if (task.fixture) patch = await takePatch(workspace, ignoredPaths(arm, task));
    if (!stop && !isObserved && task.gates.some((gate) => gate.kind === "tools")) {
      throw new RigError("The agent made no request through the meter, so a tools gate cannot be checked.", {
        fatal: true,
      });
    }
    // Whether it then passed is not asked: to retry only failures would give them a second chance.
    if (collision && hadCompany && !rigErrorIn(stop)) stop = portTaken(collision);
    finished = !stop && faults.length === 0;
    if (finished) {
      const messages = trajectoryOf(session.exchanges);
      const work = { task, answer, calls, patch: patch ?? NO_CHANGE, findings, messages };
      grades = await new Grader(rig, workspace, work).grade();
    }
    const hasFailed = !rigErrorIn(stop) && (stop || grades.gates.some(({ pass }) => !pass));
    if (collision && hasFailed && (await rig.ports.isHeldOutside(collision))) stop = portTaken(collision);
  } catch (error) {
    rig.signal.throwIfAborted();
    stop ??= error;
  }

  const trial: Trial = {
    format: FORMAT,
    id: trialId(key),
    attempt: order.attempt,
    ...key,
    ...UNOBSERVED,
    ...gradedAs({ stop, faults, grades, remark: performance.remark }, rig.secrets),
    replies: countReplies(session.exchanges),
    transcript: transcriptDigest({
      exchanges: session.exchanges,
      answer,
      calls: calls.map(({ name }) => name),
      patch: patch?.bytes.toString("latin1") ?? "",
      root: workspace.folders.root,
    }),
    crashed: notes.serverLogs.filter(({ crashed }) => crashed).map(({ name }) => name),
    usage,
    cache: cacheUseOf(session.exchanges, usage, endpoint.price),
    costUsd: costUsd ?? priceOf(usage, wallMs, endpoint.price, order.concurrency),
    countedBy: own ? (own.countedBy ?? "agent") : "meter",
    agent: { name: order.worker.name, version: order.worker.version },
    wallMs,
    tools: {
      calls: isObserved ? calls.length : null,
      errors: notes.toolErrors,
      byName: rig.secrets.redactAll(countByName(calls)),
    },
    exposure: rig.secrets.redactAll(notes.exposure ?? exposure),
    diff: patch
      ? { files: patch.files, lines: patch.lines, minimality: minimality(patch.lines, order.referenceLines) }
      : null,
    speed: speedOf(session.exchanges, wallMs),
    ...rig.secrets.redactAll({ server, gpu, ...findings }),
    simulated: endpoint.simulated,
    replayed: false,
    startedAt,
    host: HOST,
  };
  const files = {
    ...workFiles({ ...performance, finished, folder: workspace.folders.root, calls, patch }, rig.secrets),
    ...gradingFiles(grades.log, task.reference?.patch, rig.secrets),
  };
  return { trial, error: rigErrorIn(stop), contamination, files };
}

/** All that the agent's commands and servers printed. */
function toolOutputOf({ session, notes, stop }: Performance): string[] {
  const results = trajectoryOf(session.exchanges).filter(({ role }) => role === "tool");
  return [
    ...results.map(({ text }) => text),
    ...notes.serverLogs.map(({ stderr }) => stderr),
    stop ? messageOf(stop) : "",
  ];
}

/** A server's tools may depend on the workspace, but one that had tools before the run may not lose them all. */
function offersOfTrial({ offers }: Equipment, { notes }: Performance): Offer[] {
  return offers.map(
    (expected) =>
      notes.offers?.find((own) => own.server === expected.server && own.tools.length > 0) ?? expected,
  );
}

/** An agent may copy the arm's skills into the workspace, to `.claude/skills` or the like. */
function ignoredPaths(arm: Arm, task: Task): string[] {
  return [...arm.ignore, ...task.ignore, ...arm.skills.map((skill) => `/.*/skills/${slug(skill.name)}/`)];
}
