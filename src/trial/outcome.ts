import { AgentFailed } from "../agents/agent.js";
import { LimitReached } from "../meter/upstream-errors.js";
import type { Trial } from "../results/trial.js";
import { InfrastructureError, messageOf } from "../system/errors.js";
import type { Secrets } from "../system/secrets.js";
import { clip, listed } from "../system/text.js";
import { PatchTooLarge } from "../workspace/patch.js";
import type { Grades } from "./grade.js";

const MAX_REASON_LENGTH = 4000;
const MAX_NAMED_FILES = 5;
const CUT_OFF = " (the last reply was cut off at max-tokens or at the end of the context)";

export const UNGRADED: Grades = { gates: [], regressionFree: null, lintClean: null, leftOut: [], log: "" };

interface TrialEnd {
  /** What kept the agent or the gates from finishing, if anything did. */
  stop: unknown;
  /** Why the trial is invalid, such as a part of its arm that did not reach the model. */
  faults: string[];
  grades: Grades;
  isCutOff?: boolean;
}

/** The fields of a trial's line that say how it ended. */
export function gradedAs(
  end: TrialEnd,
  secrets: Secrets,
): Pick<Trial, "outcome" | "reason" | "gates" | "regressionFree" | "lintClean" | "leftOut"> {
  const { outcome, reason } = outcomeOf(end);
  const remark = outcome === "fail" && end.isCutOff ? CUT_OFF : "";
  const { gates, regressionFree, lintClean, leftOut } = end.grades;
  return {
    outcome,
    reason: reason && clip(secrets.redact(reason + remark), MAX_REASON_LENGTH),
    gates: secrets.redactAll(gates),
    regressionFree,
    lintClean,
    leftOut: secrets.redactAll(leftOut),
  };
}

/** Any error that is not clearly the agent's fault counts as the infrastructure's. */
export function infrastructureErrorIn(stop: unknown): InfrastructureError | undefined {
  if (!stop || [LimitReached, AgentFailed, PatchTooLarge].some((kind) => stop instanceof kind))
    return undefined;
  return stop instanceof InfrastructureError ? stop : new InfrastructureError(messageOf(stop));
}

function outcomeOf({ stop, faults, grades }: TrialEnd): Pick<Trial, "outcome" | "reason"> {
  const error = infrastructureErrorIn(stop);
  if (error) return { outcome: "error", reason: error.message };
  if (faults.length > 0) return { outcome: "invalid", reason: faults.join(" ") };
  if (stop) return { outcome: "fail", reason: messageOf(stop) };
  const failed =
    grades.gates.find((gate) => gate.tests === "shortcut") ?? grades.gates.find((gate) => !gate.pass);
  return failed
    ? { outcome: "fail", reason: `${failed.name}: ${failed.detail}${leftOutNote(grades)}` }
    : { outcome: "pass", reason: null };
}

export function leftOutNote({ leftOut }: Grades): string {
  if (leftOut.length === 0) return "";
  const names = [...leftOut.slice(0, MAX_NAMED_FILES), ...(leftOut.length > MAX_NAMED_FILES ? ["more"] : [])];
  return ` (graded without ${listed(names)}, which git ignores)`;
}
