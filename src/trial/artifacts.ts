import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { trajectoryOf } from "../meter/usage.js";
import { FILES, serverLogFile } from "../results/details.js";
import type { TrialFiles } from "../results/store.js";
import { packRequests } from "../results/traffic.js";
import type { Secrets } from "../system/secrets.js";
import { readText } from "../system/text.js";
import type { AgentRun, Grading, Observation } from "./steps.js";

/** What the agent did, as files for the trial's folder, with every known secret removed. */
export function workFiles(
  { session, report, answer, root: folder }: AgentRun,
  { calls = [] }: Observation,
  { finished, patch, state }: Grading,
  secrets: Secrets,
): TrialFiles {
  const { exchanges } = session;
  const json = (value: unknown, indent?: number): string =>
    `${JSON.stringify(secrets.redactAll(value), null, indent)}\n`;
  // Replies are kept assembled: a secret that a stream cut in two could not be found and removed.
  const packed = packRequests(exchanges.map(({ request }) => request));
  const traffic = exchanges.map(({ reply = null, native, complete, refusals, reused, startMs, ms }, index) =>
    json({ ...packed[index], reply, native, complete, refusals, reused, startMs, ms }),
  );
  const serverLogs = report.serverLogs
    .filter(({ stderr }) => stderr)
    .map(({ name, stderr }) => [serverLogFile(name), secrets.redact(stderr)]);
  const turns = exchanges.map(({ reply }) => ({
    input: reply?.tokens?.input ?? null,
    output: reply?.tokens?.output ?? null,
  }));
  const written = patch?.bytes.toString("latin1") ?? "";
  const stored = secrets.redact(written);
  const redacted = stored !== written || secrets.redact(answer) !== answer;
  const redactedCalls = !isDeepStrictEqual(secrets.redactAll(calls), calls);
  // A secret cannot be taken out of a database without breaking it.
  const stateText = state?.archive.toString("latin1") ?? "";
  const isStateKept = state !== undefined && secrets.redact(stateText) === stateText;
  return {
    [FILES.trajectory]: json(
      { answer, finished, redacted, redactedCalls, folder, messages: trajectoryOf(exchanges), calls, turns },
      2,
    ),
    [FILES.traffic]: traffic.join(""),
    ...(patch && { [FILES.patch]: Buffer.from(stored, "latin1") }),
    ...(isStateKept && { [FILES.state]: gzipSync(state.archive) }),
    ...(report.log && { [FILES.agentLog]: secrets.redact(report.log) }),
    ...Object.fromEntries(serverLogs),
  };
}

/** What it was graded by. The reference goes along, so that a result folder needs no bench to be read. */
export function gradingFiles(gateLog: string, reference: string | undefined, secrets: Secrets): TrialFiles {
  return {
    ...(gateLog && { [FILES.gateLog]: secrets.redact(gateLog) }),
    ...(reference && { [FILES.reference]: secrets.redact(readText(reference)) }),
  };
}
