import { trajectoryOf } from "../meter/usage.js";
import type { TrialFiles } from "../results/store.js";
import type { Secrets } from "../system/secrets.js";
import type { Patch } from "../workspace/patch.js";
import type { Performance } from "./perform.js";

/** The contents of a trial's folder, with every known secret removed. */
export function trialFiles(
  { session, notes, answer }: Performance,
  patch: Patch | undefined,
  gateLog: string,
  secrets: Secrets,
): TrialFiles {
  const json = (value: unknown, indent?: number): string =>
    `${JSON.stringify(secrets.redactAll(value), null, indent)}\n`;
  // Replies are kept assembled: a secret that a stream cut in two could not be found and removed.
  const traffic = session.exchanges.map(({ request, reply = null, complete, refusals, ms }) =>
    json({ request, reply, complete, refusals, ms }),
  );
  return {
    "trajectory.json": json({ answer, messages: trajectoryOf(session.exchanges) }, 2),
    "traffic.jsonl": traffic.join(""),
    ...(patch && { "patch.diff": Buffer.from(secrets.redact(patch.bytes.toString("latin1")), "latin1") }),
    ...(gateLog && { "gates.log": secrets.redact(gateLog) }),
    ...(notes.log && { "agent.log": secrets.redact(notes.log) }),
  };
}
