import { hostname } from "node:os";
import { minimality } from "../gates/quality.js";
import { countReplies } from "../meter/replies.js";
import type { Exchange } from "../meter/session.js";
import { speedOf, totalUsage, workingExchanges } from "../meter/usage.js";
import { priceOf } from "../models/cost.js";
import { cacheUseOf } from "../models/prompt-cache.js";
import type { Trial } from "../results/trial.js";
import { FORMAT, tokensOf, trialId } from "../results/trial.js";
import { sum } from "../stats/summary.js";
import { unique } from "../system/collections.js";
import { digest } from "../system/hash.js";
import type { Secrets } from "../system/secrets.js";
import { oneLine } from "../system/text.js";
import { gradedAs } from "./outcome.js";
import type { AgentRun, Grading, Observation, TrialSpec } from "./steps.js";
import { countByName } from "./tool-calls.js";

/** A trial's line in trials.jsonl, with every known secret removed. */
export function trialRecord(
  spec: TrialSpec,
  { agent, startedAt, root, session, report, answer, isCutOff, conditions }: AgentRun,
  { selfReported, calls, toolUse, exposure, faults }: Observation,
  { stop, patch, grades, findings }: Grading,
  secrets: Secrets,
): Trial {
  const { task, endpoint } = spec;
  const { exchanges } = session;
  const key = { model: spec.model.name, arm: spec.arm.name, task: task.id, repeat: spec.repeat };
  const wallMs = Math.round(session.clock.elapsedMs);
  const { usage, costUsd } = selfReported ?? totalUsage(exchanges);
  const referenceLines = spec.prepared.referenceLines.get(task.id);
  const shared = sharedOf(exchanges, wallMs, spec);
  const gpu = conditions?.gpu ?? null;
  return {
    format: FORMAT,
    id: trialId(key),
    attempt: spec.attempt,
    ...key,
    armModel: spec.arm.model?.name ?? null,
    ...gradedAs({ stop, faults, grades, isCutOff }, secrets),
    transcript: transcriptDigest(
      exchanges,
      [answer, calls?.map(({ name }) => name).join() ?? "", patch?.bytes.toString("latin1") ?? ""],
      root,
    ),
    replies: countReplies(exchanges),
    crashed: report.serverLogs.filter(({ crashed }) => crashed).map(({ name }) => name),
    serverNotes: secrets.redactAll(
      report.serverLogs.flatMap(({ name, notes }) =>
        notes.map((note) => ({ server: name, note: oneLine(note, 400) })),
      ),
    ),
    usage,
    shared,
    cache: cacheUseOf(exchanges, usage, endpoint.price),
    costUsd: costUsd ?? priceOf(usage, wallMs, endpoint.price, spec.concurrency),
    countedBy: selfReported ? (selfReported.countedBy ?? "agent") : "meter",
    agent: { name: agent.name, version: agent.version },
    // A trial that shared replies did not wait for them, so its time, speed and energy were not measured.
    wallMs: shared ? null : wallMs,
    tools: {
      calls: calls?.length ?? null,
      errors: report.toolErrors,
      byName: secrets.redactAll(countByName(calls ?? [])),
      byTool: toolUse,
    },
    diff: patch
      ? { files: patch.files, lines: patch.lines, minimality: minimality(patch.lines, referenceLines) }
      : null,
    speed: shared ? null : speedOf(exchanges, wallMs),
    ...secrets.redactAll({
      exposure,
      // Recorded replies count too, since a provider can put another model behind the same name.
      server: conditions
        ? { ...conditions.server, models: unique(exchanges.flatMap(({ reply }) => reply?.model ?? [])) }
        : null,
      gpu: gpu && shared ? { ...gpu, energyJoules: null } : gpu,
      ...findings,
    }),
    simulated: endpoint.simulated,
    replayed: false,
    startedAt,
    host: hostname(),
  };
}

function sharedOf(
  exchanges: Exchange[],
  wallMs: number,
  { endpoint, concurrency }: TrialSpec,
): Trial["shared"] {
  const reused = exchanges.filter((exchange) => exchange.reused);
  if (reused.length === 0) return null;
  const dates = reused.flatMap((exchange) => exchange.reused?.recordedAt ?? []);
  const answered = exchanges.filter(({ reused, complete }) => !reused && complete);
  const { usage, costUsd } = totalUsage(answered);
  const ownMs = Math.max(0, wallMs - sum(reused.map(({ ms }) => ms)));
  const asked =
    answered.length === 0
      ? { tokens: 0, costUsd: 0 }
      : {
          tokens: tokensOf({ usage }),
          costUsd: costUsd ?? priceOf(usage, ownMs, endpoint.price, concurrency),
        };
  return {
    requests: reused.length,
    recorded: dates.length,
    recordedAt: dates[0] ?? null,
    asked,
    partners: [],
  };
}

/**
 * A digest of all that the model wrote, which identifies copies. Tool results, call ids and the trial's folder are left
 * out, because they differ between copies. If no request passed the meter, the agent's `work` stands for it.
 */
function transcriptDigest(exchanges: Exchange[], work: string[], root: string): string {
  const replies = workingExchanges(exchanges)
    .flatMap(({ reply, complete }) => (complete && reply) || [])
    .map(({ reasoning, text, toolCalls }) =>
      JSON.stringify([reasoning, text, toolCalls.map((call) => [call.name, call.arguments])]),
    );
  // Requests that overlap end in no fixed order.
  return digest(
    (exchanges.length > 0 ? replies : work).map((part) => digest(part.replaceAll(root, ""))).sort(),
  );
}
