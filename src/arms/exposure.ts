import type { Arm } from "../bench/bench.js";
import { promptsOf } from "../bench/bench.js";
import type { Session } from "../meter/session.js";
import type { Trial } from "../results/trial.js";
import { groupBy, present, unique } from "../system/collections.js";
import { listed } from "../system/text.js";
import { partsOnlyIn } from "./changes.js";
import type { PartExposure, ResolvedArm, TrialSetting } from "./part.js";
import { PARTS } from "./parts.js";
import { Wire } from "./wire.js";

export interface ExposureCheck {
  exposure: Trial["exposure"];
  /** Why the trial is invalid as a trial of its arm. */
  faults: string[];
}

/** The arms of a bench, as one trial sees them. */
interface Arms {
  /** As it was installed in the trial. */
  own: ResolvedArm;
  all: ResolvedArm[];
  baseline: Arm;
}

const LEAK_CURE = ' If the fixture holds it, remove that file from this arm with "files".';

/** Checks that a trial's requests held every part of its own arm, and no part that only another arm has. */
export function checkExposure(session: Session, trial: TrialSetting, arms: Arms): ExposureCheck {
  const { own, all } = arms;
  const kinds = Object.values(PARTS);
  const written = all.find(({ name }) => name === own.name) ?? own;
  const wire = new Wire(session, [
    trial.task.system ?? "",
    ...promptsOf(trial.task),
    ...kinds.flatMap((part) => part.texts?.(own) ?? []),
  ]);
  const byKind = new Map(kinds.map((part) => [part.kind, part.exposure(own, wire, trial)]));
  const parts = [...byKind].flatMap(([partKind, seen]) =>
    seen.map(({ kind = partKind, name, offered, used, caveat }) => ({
      kind,
      name,
      offered,
      used,
      caveat: caveat || null,
    })),
  );
  const missing = parts
    .filter(({ offered }) => offered === false)
    .map(({ kind, name }) => describe(kind, name));
  const leaked = all
    .filter((other) => other !== written)
    .flatMap((other) =>
      kinds.flatMap((part) => part.leaks(other, own, wire).map((name) => describe(part.kind, name))),
    );
  const cure =
    leaked.some((text) => /^the (instructions|file|skill) /.test(text)) && trial.task.fixture
      ? LEAK_CURE
      : "";
  // A part that the agent itself leaves out is a finding about the arm, and has a caveat.
  const checked = parts.filter(({ offered, caveat }) => offered !== null || !caveat);
  return {
    faults: present([
      missing.length > 0 && `The requests lacked ${listed(missing)}.`,
      leaked.length > 0 &&
        `The requests held ${listed(unique(leaked))}, which only another arm declares.${cure}`,
    ]),
    exposure: {
      offered:
        checked.length === 0 || checked.some(({ offered }) => offered === null) ? null : missing.length === 0,
      used: wasChangeUsed(
        written,
        all.find(({ name }) => name === arms.baseline.name) ?? arms.baseline,
        byKind,
      ),
      parts,
    },
  };
}

/** Instructions and settings act on every request, so an arm that changes any of them is never "unused". */
function wasChangeUsed(own: Arm, baseline: Arm, byKind: Map<string, PartExposure[]>): boolean | null {
  const changes = groupBy(
    partsOnlyIn(own, own === baseline ? undefined : baseline),
    ({ kind, name, group }) => group ?? `${kind} ${name}`,
  );
  const uses = [...changes.values()].map((items) =>
    items
      .flatMap(
        ({ kind, name }) => byKind.get(kind)?.filter((seen) => (seen.item ?? seen.name) === name) ?? [],
      )
      .flatMap(({ used }) => used ?? []),
  );
  const isKnown = uses.length > 0 && uses.every(({ length }) => length > 0) && own.model === baseline.model;
  return isKnown ? uses.flat().includes(true) : null;
}

function describe(kind: string, name: string): string {
  return `the ${kind === "server" ? "tools of the server" : kind} "${name}"`;
}
