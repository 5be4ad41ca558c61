import type { Trial } from "../results/trial.js";
import type { Stratum } from "../stats/estimate.js";
import type { Tally } from "../stats/proportions.js";
import { sum } from "../stats/summary.js";
import { groupBy } from "../system/collections.js";
import { partingOf } from "./shared-replies.js";

// Repeats with one transcript are one observation. Means are still taken over all trials, since dropping the
// copies of a common reply would give a rare one too much weight. Only the certainty shrinks.

type TranscriptDigest = Trial["transcript"];

const transcriptsOf = (repeats: readonly Trial[]): TranscriptDigest[] =>
  repeats.map(({ transcript }) => transcript);

/** The size of each set of copies among one arm's repeats of one task. An unknown transcript is a set of one. */
function setSizes(transcripts: TranscriptDigest[]): number[] {
  const sets = groupBy(transcripts.keys(), (index) => transcripts[index] ?? index);
  return [...sets.values()].map(({ length }) => length);
}

/** How many of these repeats have the transcript of an earlier one. */
export function countCopies(repeats: readonly Trial[]): number {
  return repeats.length - setSizes(transcriptsOf(repeats)).length;
}

/** Kish's effective sample size: 1 if all are copies, their number if none is, and at most the number of transcripts. */
export function kishSize(transcripts: TranscriptDigest[]): number {
  if (transcripts.every((transcript) => transcript === null)) return transcripts.length;
  return transcripts.length ** 2 / sum(setSizes(transcripts).map((size) => size * size));
}

export function effectiveSize(repeats: readonly Trial[]): number {
  return kishSize(transcriptsOf(repeats));
}

/**
 * For each of a task's pairs, the size of the largest set of copies that one of its trials is in. A pair that never
 * parted and ended alike stands alone: it shows that the model's own path does not meet the change, however often.
 */
export function pairCopies({ baseline, arm }: Stratum<Trial[]>): number[] {
  const isTie = arm.map((trial, index) => {
    const partner = baseline[index] as Trial;
    return partingOf(partner, trial)?.parted === false && trial.outcome === partner.outcome;
  });
  const sizesIn = (trials: Trial[]): number[] => {
    const keys = trials.map(({ transcript }, index) => (!isTie[index] && transcript) || index);
    const sets = groupBy(keys, (key) => key);
    return keys.map((key) => sets.get(key)?.length ?? 1);
  };
  const ofBaseline = sizesIn(baseline);
  return sizesIn(arm).map((size, index) => Math.max(size, ofBaseline[index] ?? 1));
}

/** The same pass rate, from `n` trials. */
export function resized(tally: Tally, n: number): Tally {
  return { passed: tally.passed * (n / tally.n), n };
}

/** A tally in whole trials, which an exact test needs. The size is rounded down. */
export function wholeTally({ passed, n }: Tally): Tally {
  const whole = Math.floor(n + 1e-9);
  return { passed: Math.round((passed / n) * whole), n: whole };
}

/** Whether at least half of the repeats after each task's first were copies, so that more would add little. */
export function areMostlyCopies(byTask: (readonly Trial[])[]): boolean {
  const copies = sum(byTask.map(countCopies));
  return copies > 0 && 2 * copies >= sum(byTask.map(({ length }) => length - 1));
}
