import { readdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { readJson } from "../../bench/yaml/json.js";
import { orThrow } from "../../bench/yaml/problems.js";
import { readInput } from "../../bench/yaml/read-file.js";
import { majorityOf } from "../../gates/votes.js";
import { gatherResults, readResultFiles } from "../../results/gather.js";
import { inferRun } from "../../results/infer.js";
import { validate } from "../../results/read.js";
import { type Results, TRIALS_FILE } from "../../results/results.js";
import { amount, orNull } from "../../results/schema.js";
import { FORMAT, type Trial, trialId, trialSchema } from "../../results/trial.js";
import { groupBy, unique } from "../../system/collections.js";
import { UsageError } from "../../system/errors.js";
import { kindOf, shownPath } from "../../system/paths.js";
import { listed } from "../../system/text.js";
import { countTokens, TOKENIZER } from "../../system/tokenizer.js";
import { evaluationFile, REPLY_HEADING, replyFile } from "./layout.js";

const MODE = "oneshot";

const evaluationSchema = z.object({
  scenario: orNull(z.string()),
  timestamp: orNull(z.string()),
  models: z.array(
    z.object({
      model: z.string(),
      completeness: orNull(z.boolean()),
      relevance: orNull(z.boolean()),
      overall_score: orNull(amount),
      confidence: orNull(z.string()),
      reasoning: orNull(z.string()),
    }),
  ),
});

/**
 * Reads Context Bench's run folders, or folders of them, and those of `liftbench context` among them.
 * Nothing if the paths lead to none, or only to one of ours, which has a fuller record.
 */
export async function fromContextBench(
  paths: string[],
  warn: (message: string) => void,
): Promise<Results | undefined> {
  const found = paths.map((path) => (isRun(path) ? [path] : foldersIn(path).filter(isRun)));
  const runs = unique(found.flat().map((run) => realpathSync(run)));
  if (runs.length < 2 && runs.every(isOurs)) return undefined;
  const other = paths.find((_, index) => found[index]?.length === 0);
  if (other !== undefined) {
    const cause = kindOf(other) ? "is not a run of Context Bench, as the rest are" : "does not exist";
    throw new UsageError(`${other} ${cause}. Name only folders that hold ${MODE}/.`);
  }

  const read: Trial[] = [];
  for (const run of runs) {
    if (isOurs(run)) read.push(...gatherResults(readResultFiles([run], warn), warn).trials);
    else
      for (const server of foldersIn(join(run, MODE)))
        for (const folder of foldersIn(server)) read.push(await readTrial(folder, basename(server)));
  }
  if (read.length === 0) throw new UsageError(`There are no scenarios in ${listed(paths)}.`);
  // A scenario that was run again in another folder is a repeat.
  const trials = [...groupBy(read, ({ arm, task }) => JSON.stringify([arm, task])).values()].flatMap((same) =>
    same.map((trial, index) => {
      const placed = { ...trial, model: MODE, repeat: index + 1 };
      return { ...placed, id: trialId(placed) };
    }),
  );
  const origin = runs.every(isOurs) ? "separate runs of liftbench context" : "Context Bench";
  const judgedTasks = unique(trials.map(({ task }) => task));
  return { run: { ...inferRun("context-bench", trials), judgedTasks }, trials, origin };
}

function isRun(folder: string): boolean {
  return kindOf(join(folder, MODE)) === "folder" && !isOurs(join(folder, MODE));
}

function isOurs(run: string): boolean {
  return kindOf(join(run, TRIALS_FILE)) !== undefined;
}

function foldersIn(folder: string): string[] {
  const names = kindOf(folder) === "folder" ? readdirSync(folder).sort() : [];
  return names.map((name) => join(folder, name)).filter((path) => kindOf(path) === "folder");
}

async function readTrial(folder: string, arm: string): Promise<Trial> {
  const file = join(folder, evaluationFile(MODE));
  const where = `${shownPath(file)}:1`;
  const stored = kindOf(file) ? orThrow((problems) => readJson(file, problems)) : { models: [] };
  const { scenario, timestamp, models } = validate(evaluationSchema, stored, where);
  const votes = models.map(({ model, completeness, relevance, overall_score, confidence, reasoning }) => ({
    judge: model,
    completeness,
    relevance,
    pass: completeness === null || relevance === null ? null : completeness && relevance,
    score: overall_score,
    confidence,
    reason: reasoning,
  }));
  const pass = majorityOf(votes);
  const reply = replyIn(join(folder, replyFile(MODE)));
  const tokens = reply === undefined ? null : await countTokens(reply);
  const lack =
    votes.length > 0 ? "The judges have no majority." : `There are no votes in ${shownPath(folder)}.`;
  // The schema fills in all that is unknown.
  const line = {
    format: FORMAT,
    id: folder,
    attempt: 1,
    model: MODE,
    arm,
    task: scenario ?? basename(folder),
    repeat: 1,
    outcome: pass === null ? "error" : pass ? "pass" : "fail",
    reason: pass === null ? lack : null,
    gates: pass === null ? [] : [{ name: "judge", pass }],
    votes,
    context: tokens === null ? null : { tokens, tokenizer: TOKENIZER, missing: [], fallback: false },
    usage: tokens === null ? {} : { input: 0, output: tokens },
    countedBy: "tokenizer",
    startedAt: timestamp,
  };
  return validate(trialSchema, line, where);
}

/** The reply is all that follows its heading, and has headings of its own. */
function replyIn(file: string): string | undefined {
  const content = (kindOf(file) && orThrow((problems) => readInput(file, problems))) ?? "";
  return new RegExp(`^## ${REPLY_HEADING}[ \\t]*\\n(.*)`, "ms").exec(content)?.[1]?.trim();
}
