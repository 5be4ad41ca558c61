import { statSync } from "node:fs";
import stripJsonComments from "strip-json-comments";
import type { z } from "zod";
import { messageOf, UsageError } from "../system/errors.js";
import { isRecord, MAX_DEPTH, parseJson, TYPE_NAMES, tooDeepAt } from "../system/json.js";
import { linesOfFile } from "../system/lines.js";
import { shownPath } from "../system/paths.js";
import { readText } from "../system/text.js";
import { Attempts } from "./attempts.js";
import { type Run, runSchema } from "./run.js";
import { FORMAT, type Trial, trialSchema } from "./trial.js";

const MAX_FILE_MB = 200;

export interface Line {
  value: unknown;
  /** "file:line" */
  where: string;
}

/** Each line of a JSONL file, one at a time. `onTorn` hears where the last one is, if a crash cut it short. */
export function* readLines(file: string, onTorn: (where: string) => void = () => {}): Generator<Line> {
  const shown = shownPath(file);
  const notJson = (where: string): UsageError =>
    new UsageError(`${where}: This line is not JSON. Repair it, or delete it to count its trial as lost.`);
  let unread: { where: string; mayBeTorn: boolean } | undefined;
  for (const { text, number, isEnded } of linesOfFile(file)) {
    if (!text.trim()) continue;
    if (unread) throw notJson(unread.where);
    const where = `${shown}:${number}`;
    if (tooDeepAt(text) !== undefined)
      throw new UsageError(
        `${where}: This line nests deeper than ${MAX_DEPTH} levels. Delete it, or name another file.`,
      );
    let value = parseJson(text);
    if (value === undefined) {
      const tidied = withoutEdits(text);
      if (!tidied) continue;
      value = parseJson(tidied);
    }
    // A crash leaves the start of a line. One that ends as a record does, and then in a newline, was damaged some other way.
    if (value !== undefined) yield { value, where };
    else
      unread = {
        where,
        mayBeTorn: /^\s*[{\0]/.test(text) && !(isEnded && /\}[,;]?\s*$/.test(text.slice(-100))),
      };
  }
  if (unread && !unread.mayBeTorn) throw notJson(unread.where);
  if (unread) onTorn(unread.where);
}

/** Without what an editor or `cat` adds to a line: a byte order mark, a comment, a comma at the end. */
function withoutEdits(line: string): string {
  return stripJsonComments(line.replace(/^\ufeff/, ""), { trailingCommas: true })
    .trim()
    .replace(/(?<=\}),$/, "");
}

function toTrial({ value, where }: Line): Trial {
  return validate(trialSchema, refuseNewer(value, where), where);
}

export function readRun(file: string): Run {
  return readStored(file, runSchema);
}

/** One of the JSON files of a result folder. */
export function readStored<T>(file: string, schema: z.ZodType<T>): T {
  const text = readOrExplain(file);
  const where = `${shownPath(file)}:1`;
  const value =
    tooDeepAt(text) === undefined ? (parseJson(text) ?? parseJson(withoutEdits(text))) : undefined;
  return validate(schema, refuseNewer(value, where), where);
}

export function readAttempts(lines: Iterable<Line>): Attempts {
  const attempts = new Attempts();
  for (const line of lines) {
    const trial = toTrial(line);
    if (attempts.contradicts(trial)) {
      throw new UsageError(
        `${line.where}: An earlier line has another result for the trial ${trial.id}, so this file joins two runs. ` +
          "Report each run alone, or add repeats to one with --repeats.",
      );
    }
    attempts.add(trial);
  }
  return attempts;
}

/** Fields that the schema does not name are dropped, so that a later version may add some. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (!issue) return data as T;
  const subject = issue.path.length > 0 ? `"${issue.path.join(".")}"` : "This";
  const cause =
    issue.code === "invalid_type" ? `must be ${TYPE_NAMES[issue.expected]}` : `is wrong (${issue.message})`;
  throw new UsageError(`${where}: ${subject} ${cause}. Repair it, or name another file.`);
}

function refuseNewer(value: unknown, where: string): unknown {
  if (!isRecord(value) || typeof value.format !== "number" || value.format <= FORMAT) return value;
  throw new UsageError(
    `${where}: This is format ${value.format}, and this liftbench reads up to ${FORMAT}. Upgrade it.`,
  );
}

function readOrExplain(file: string): string {
  try {
    if (statSync(file).size > MAX_FILE_MB * 1e6) throw new Error(`it is over ${MAX_FILE_MB} MB`);
    return readText(file);
  } catch (error) {
    throw new UsageError(`${shownPath(file)} cannot be read (${messageOf(error)}). Check its path.`);
  }
}
