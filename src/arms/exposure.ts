import type { Arm, Task } from "../bench/bench.js";
import type { Session } from "../meter/session.js";
import type { Trial } from "../results/trial.js";
import { present, unique } from "../system/collections.js";
import { digest } from "../system/hash.js";
import { listed } from "../system/text.js";
import type { ResolvedArm } from "./part.js";
import { PARTS } from "./parts.js";
import { Wire } from "./wire.js";

export interface ExposureCheck {
  exposure: Trial["exposure"];
  /** Why the trial is invalid as a trial of its arm. */
  faults: string[];
}

/** Checks that a trial's requests held every part of its own arm, and no part that only another arm has. */
export function checkExposure(
  session: Session,
  task: Task,
  own: ResolvedArm,
  arms: ResolvedArm[],
  baseline: Arm,
): ExposureCheck {
  const kinds = Object.values(PARTS);
  const wire = new Wire(session, [
    task.system ?? "",
    task.prompt,
    ...kinds.flatMap((part) => part.texts?.(own) ?? []),
  ]);
  const parts = kinds.flatMap((part) =>
    part.exposure(own, wire).map((seen) => ({ kind: part.kind, ...seen })),
  );
  const missing = parts
    .filter(({ offered }) => offered === false)
    .map(({ kind, name }) => describe(kind, name));
  const leaked = arms
    .filter((other) => other.name !== own.name)
    .flatMap((other) =>
      kinds.flatMap((part) => part.leaks(other, own, wire).map((name) => describe(part.kind, name))),
    );
  const change = parts.filter(
    ({ kind, name }) =>
      own.name === baseline.name || digestOf(own, kind, name) !== digestOf(baseline, kind, name),
  );
  const usable = change.filter(({ used }) => used !== null);
  return {
    faults: present([
      missing.length > 0 && `The requests lacked ${listed(missing)}.`,
      leaked.length > 0 && `The requests held ${listed(unique(leaked))}, which only another arm declares.`,
    ]),
    exposure: {
      offered:
        parts.length === 0 || parts.some(({ offered }) => offered === null) ? null : missing.length === 0,
      // Instructions and settings act on every request, so an arm with any of them is never "unused".
      used: usable.length === 0 || usable.length < change.length ? null : usable.some(({ used }) => used),
      parts,
    },
  };
}

function digestOf(arm: Arm, kind: string, name: string): string {
  const part = Object.values(PARTS).find((candidate) => candidate.kind === kind);
  return digest(new Map(part?.items(arm)).get(name));
}

function describe(kind: string, name: string): string {
  return `the ${kind === "server" ? "tools of the server" : kind} "${name}"`;
}
