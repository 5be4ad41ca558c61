import { dirname } from "node:path";
import { type Arm, agentOf, type Bench } from "./bench.js";
import { globTest, narrowGlobTest, type PathTest, wideGlobTest } from "./globs.js";

export function isExclusion(pattern: string): boolean {
  return pattern.startsWith("!");
}

export function usesWatch({ arms }: Bench): boolean {
  return arms.some((arm) => arm.watch);
}

/** Matches the files of an arm's `watch`. The last pattern that matches a file decides. */
export function watchTest({ watch = [] }: Arm, bench: Bench): PathTest {
  const folder = dirname(bench.file);
  const rules = watch.map((pattern) =>
    isExclusion(pattern)
      ? { isWatched: false, matches: narrowGlobTest(pattern.slice(1), folder) }
      : { isWatched: true, matches: wideGlobTest(pattern, folder) },
  );
  return (path) => rules.findLast(({ matches }) => matches(path))?.isWatched ?? false;
}

/** Whether an arm runs a program and does not say which files that program is made of. */
export function lacksWatch(arm: Arm, { models }: Bench): boolean {
  const hasOwnAgent = models.some((model) => typeof agentOf(model, arm) === "object");
  return !arm.watch && (arm.servers.length + arm.path.length > 0 || arm.build !== undefined || hasOwnAgent);
}

/** The patterns of an arm's `watch` that match none of these files. */
export function unmatchedPatterns({ watch = [] }: Arm, bench: Bench, files: string[]): string[] {
  return watch.filter(
    (pattern) => !isExclusion(pattern) && !files.some(globTest(pattern, dirname(bench.file))),
  );
}
