import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { groupBy, unique } from "../system/collections.js";
import { UsageError } from "../system/errors.js";
import { kindOf, shownPath } from "../system/paths.js";
import { listed } from "../system/text.js";
import { inferRun } from "./infer.js";
import { differences, mergeRuns } from "./merge.js";
import { type Line, readAttempts, readLines, readRun } from "./read.js";
import { type Results, RUN_FILE, TRIALS_FILE, withoutRemovedTasks } from "./results.js";
import type { Run } from "./run.js";
import { isGraded, type Trial } from "./trial.js";

/** One file of results. Its lines are read when they are asked for, so that they need not all be held. */
export interface ResultFile {
  file: string;
  lines: Iterable<Line>;
}

interface Found {
  trial: Trial;
  retried: Trial[];
  file: string;
}

/** Reads result folders, folders of them, and JSONL files. */
export function readResultFiles(paths: string[], warn: (message: string) => void): ResultFile[] {
  const files = paths.flatMap((path) => {
    const found = resultFiles(resolve(path), 2);
    if (found.length > 0) return found.map((file) => realpathSync(file));
    const cause = kindOf(path) ? "holds no trials.jsonl" : "does not exist";
    throw new UsageError(`${path} ${cause}. Name a result folder or a JSONL file.`);
  });
  return unique(files).map((file) => {
    let hasWarned = false;
    const onTorn = (where: string): void => {
      if (!hasWarned) warn(`${where}: The last line was cut short, and is left out.`);
      hasWarned = true;
    };
    return { file, lines: { [Symbol.iterator]: () => readLines(file, onTorn) } };
  });
}

function resultFiles(path: string, depth: number): string[] {
  const kind = kindOf(path);
  if (kind === "file" && /\.(json|md|html|ya?ml)$/.test(path) && basename(path) !== RUN_FILE) {
    throw new UsageError(`${shownPath(path)} holds no trials. Name a result folder or a JSONL file.`);
  }
  if (kind === "file") return basename(path) === RUN_FILE ? resultFiles(dirname(path), 0) : [path];
  if (!kind) return [];
  if (kindOf(join(path, TRIALS_FILE))) return [join(path, TRIALS_FILE)];
  const inside = readdirSync(path)
    .sort()
    .map((name) => join(path, name));
  const own = inside.filter((entry) => entry.endsWith(".jsonl"));
  if (own.length > 0 || depth === 0) return own;
  return inside
    .filter((entry) => kindOf(entry) === "folder")
    .flatMap((folder) => resultFiles(folder, depth - 1));
}

/** Merges the shards of one bench. */
export function gatherResults(parts: ResultFile[], warn: (message: string) => void): Results {
  const records = parts.map(({ file }) => {
    const beside = join(dirname(file), RUN_FILE);
    return { file, run: kindOf(beside) ? readRun(beside) : undefined };
  });
  const bare = records.filter(({ run }) => !run).map(({ file }) => shownPath(file));
  if (bare.length > 0 && bare.length < records.length) {
    throw new UsageError(
      `${listed(bare)} has no ${RUN_FILE} beside it, so it may be of another bench. Put it back.`,
    );
  }
  const run = mergeRecords(records);
  const merged = mergeTrials(parts);
  const trials = merged.map(({ trial }) => trial);
  const retried = merged.flatMap((entry) => entry.retried);
  const homes = new Map(merged.map(({ trial, file }) => [trial.id, dirname(file)]));
  if (run) return withoutRemovedTasks({ run, trials, retried, homes });
  if (trials.length === 0) throw new UsageError(`There are no trials in ${listed(bare)}.`);
  warn(
    `With no ${RUN_FILE} beside the trials, the plan is unknown: it is taken to be fixed, and to be what is there.`,
  );
  return { run: inferRun("trials", trials), trials, retried, homes, lacksPlan: true };
}

function mergeRecords(records: { file: string; run: Run | undefined }[]): Run | undefined {
  let merged: Run | undefined;
  for (const { file, run } of records) {
    if (!run) continue;
    const changed = merged ? differences(merged, run) : [];
    if (merged && merged.outline !== run.outline) changed.push("their models, arms, tasks or rules");
    if (changed.length > 0) {
      const [first, other] = [records[0]?.file ?? "", file].map((path) => shownPath(dirname(path)));
      throw new UsageError(
        `${first} and ${other} are runs of different benches: they differ in ${listed(changed)}. Report each alone.`,
      );
    }
    merged = merged ? mergeRuns(merged, run) : run;
  }
  return merged;
}

/** A copy of a trial counts once. Two different results for one trial would leave us to choose, so we refuse. */
function mergeTrials(parts: ResultFile[]): Found[] {
  const merged = new Map<string, Found>();
  for (const { file, lines } of parts) {
    const attempts = readAttempts(lines);
    const retried = groupBy(attempts.retried, ({ id }) => id);
    for (const trial of attempts.latest.values()) {
      const key = JSON.stringify([trial.model, trial.arm, trial.task, trial.repeat]);
      const rival = merged.get(key);
      if (rival && rival.trial.id !== trial.id) {
        throw new UsageError(
          `${shownPath(file)}: ${rival.trial.id} and ${trial.id} have the same model, arm, task and repeat. Number the repeats apart.`,
        );
      }
      if (
        rival &&
        isGraded(rival.trial) &&
        isGraded(trial) &&
        JSON.stringify(rival.trial) !== JSON.stringify(trial)
      ) {
        throw new UsageError(
          `${shownPath(rival.file)} and ${shownPath(file)} each ran the trial ${trial.id}, so they are two runs and ` +
            "not shards of one. Report each alone, or add repeats to one with --repeats.",
        );
      }
      if (!rival || !isGraded(rival.trial))
        merged.set(key, { trial, retried: retried.get(trial.id) ?? [], file });
    }
  }
  return [...merged.values()];
}
