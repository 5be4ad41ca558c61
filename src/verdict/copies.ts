import type { Trial } from "../results/trial.js";
import type { Tally } from "../stats/proportions.js";
import { sum } from "../stats/summary.js";
import { groupBy } from "../system/collections.js";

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
