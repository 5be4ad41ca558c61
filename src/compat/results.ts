import { gatherResults, readResultFiles } from "../results/gather.js";
import type { Results } from "../results/results.js";
import { firstOf } from "../system/collections.js";
import { UsageError } from "../system/errors.js";
import { shownPath } from "../system/paths.js";
import { fromAgentBench, isAgentBenchRow } from "./agent-bench.js";
import { fromContextBench } from "./context-bench/results.js";

/** Reads our own results, or those of another tool. */
export async function readAnyResults(paths: string[], warn: (message: string) => void): Promise<Results> {
  const contextRuns = await fromContextBench(paths, warn);
  if (contextRuns) return contextRuns;
  const parts = readResultFiles(paths, warn);
  const foreign = parts.filter(({ lines }) => isAgentBenchRow(firstOf(lines)?.value));
  if (foreign.length === 0) return gatherResults(parts, warn);
  const own = parts.find((part) => firstOf(part.lines) && !foreign.includes(part));
  if (own)
    throw new UsageError(
      `${shownPath(own.file)} is not from agent-bench, as the rest are. Report each alone.`,
    );
  return fromAgentBench(foreign.flatMap(({ lines }) => [...lines]));
}
