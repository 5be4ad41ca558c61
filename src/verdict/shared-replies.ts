import { isRecorded, type Trial } from "../results/trial.js";
import type { Stratum } from "../stats/estimate.js";
import { groupBy } from "../system/collections.js";

/** How often the pairs of a comparison parted, after they had begun on the same replies or at once. */
export interface Parted {
  count: number;
  of: number;
  /** The tools at whose calls they parted, the commonest first. */
  tools: { name: string; count: number }[];
}

/** Undefined if the two trials shared no reply. The one that ran later has the record. */
export function partingOf(one: Trial, other: Trial): { parted: boolean; tool: string | null } | undefined {
  const find = ({ shared }: Trial, { arm }: Trial): ReturnType<typeof partingOf> =>
    shared?.partners.find((partner) => partner.arm === arm);
  return find(one, other) ?? find(other, one);
}

/** Whether a difference between two trials could come from the age of their replies. */
export function isStoredAgainstFresh(one: Trial, other: Trial): boolean {
  const areBothStored = isRecorded(one) && isRecorded(other);
  return !areBothStored && (one.shared?.recorded ?? 0) !== (other.shared?.recorded ?? 0);
}

export function hasSharedReplies(tasks: Stratum<Trial[]>[]): boolean {
  return tasks.some(({ baseline, arm }) =>
    arm.some((trial, index) => partingOf(trial, baseline[index] as Trial)),
  );
}

export function countParted(tasks: Stratum<Trial[]>[]): Parted {
  const partings = tasks.flatMap(({ baseline, arm }) =>
    arm.map((trial, index) => partingOf(trial, baseline[index] as Trial)),
  );
  const names = partings.flatMap((parting) => parting?.tool ?? []);
  return {
    count: partings.filter((parting) => parting?.parted !== false).length,
    of: partings.length,
    tools: [...groupBy(names, (name) => name)]
      .map(([name, { length }]) => ({ name, count: length }))
      .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1)),
  };
}
