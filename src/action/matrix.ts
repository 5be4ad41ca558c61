import type { Bench } from "../bench/bench.js";
import { groupsOf, type Split } from "../run/plan.js";
import { UsageError } from "../system/errors.js";

const MOST_JOBS = 256;
const USUAL_RUNNER = ["ubuntu-latest"];

export interface MatrixEntry {
  name: string;
  shard: string;
  "runs-on": string[];
}

/** The run jobs of a bench: so many shards for each model, or for each model and arm. */
export function matrixOf(bench: Bench, split: Split, shards: number): MatrixEntry[] {
  const groups = groupsOf(bench.models, bench.arms, split);
  if (groups.length > MOST_JOBS) {
    throw new UsageError(
      `That makes ${groups.length} jobs, and GitHub allows ${MOST_JOBS}. Split by blocks, or bench fewer models.`,
    );
  }
  const hands = Math.min(shards, bench.tasks.length * bench.repeats, Math.floor(MOST_JOBS / groups.length));
  return groups.flatMap(({ models, arms }, group) =>
    Array.from({ length: hands }, (_, hand) => ({
      name:
        [...models, ...(split === "arms" ? arms : [])].map(({ name }) => name).join(" ") +
        (hands > 1 ? ` ${hand + 1}/${hands}` : ""),
      shard: `${group * hands + hand + 1}/${groups.length * hands}`,
      "runs-on": models[0]?.runsOn ?? USUAL_RUNNER,
    })),
  );
}
