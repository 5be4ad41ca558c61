import { dirname } from "node:path";
import { globSync } from "tinyglobby";
import type { Arm, Bench } from "../bench/bench.js";
import { isExclusion, lacksWatch, unmatchedPatterns, usesWatch } from "../bench/watch.js";
import { unignoredFiles } from "../workspace/listing.js";
import { Repository } from "../workspace/repository.js";
import { type Diagnostic, warning } from "./diagnostic.js";

/** Warns of what makes every pull request run, in a bench that uses `watch`. */
export async function checkWatch(arm: Arm, bench: Bench): Promise<Diagnostic[]> {
  if (arm.ref || !usesWatch(bench)) return [];
  if (lacksWatch(arm, bench)) {
    return [
      warning(
        'It runs a program and has no "watch", so every pull request runs the bench. List its files there.',
      ),
    ];
  }
  if (!arm.watch) return [];
  const cwd = dirname(bench.file);
  const repository = await Repository.around(cwd);
  const included = arm.watch.filter((pattern) => !isExclusion(pattern));
  const files = repository
    ? await unignoredFiles(repository)
    : globSync(included, { cwd, absolute: true, dot: true, ignore: "**/node_modules/**" });
  return unmatchedPatterns(arm, bench, files).map((pattern) =>
    warning(
      `"${pattern}" in "watch" matches no file in the repository, so every pull request runs the bench. Correct it, or remove it.`,
    ),
  );
}
