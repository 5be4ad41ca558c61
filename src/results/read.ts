import { messageOf, UsageError } from "../system/errors.js";
import { shownPath } from "../system/paths.js";
import { isRecord, parseJson, readText } from "../system/text.js";
import { type Run, runShape } from "./run.js";
import { Mismatch, type Shape } from "./shape.js";
import { FORMAT, type Trial, trialShape } from "./trial.js";

export interface Line {
  value: unknown;
  /** "file:line" */
  where: string;
}

export interface Lines {
  lines: Line[];
  /** Where the last line is, if a crash cut it short. */
  torn: string | undefined;
}

export function readLines(file: string): Lines {
  const content = readOrExplain(file);
  const texts = content.trimEnd().split("\n");
  const shown = shownPath(file);
  const lines: Line[] = [];
  for (const [index, text] of texts.entries()) {
    if (!text.trim()) continue;
    const [value, where] = [parseJson(text), `${shown}:${index + 1}`];
    if (value !== undefined) lines.push({ value, where });
    else if (index === texts.length - 1 && isCutShort(text, content)) return { lines, torn: where };
    else
      throw new UsageError(
        `${where}: This line is not JSON. Repair it, or delete it to count its trial as lost.`,
      );
  }
  return { lines, torn: undefined };
}

/** A crash leaves the start of a line. One that ends as a record does, and then in a newline, was spoiled some other way. */
function isCutShort(line: string, content: string): boolean {
  return /^\s*[{\0]/.test(line) && !/\}[,;]?\s*\n\s*$/.test(content.slice(-100));
}

export function toTrial({ value, where }: Line): Trial {
  return validate(trialShape, refuseNewer(value, where), where);
}

export function readRun(file: string): Run {
  const where = `${shownPath(file)}:1`;
  return validate(runShape, refuseNewer(parseJson(readOrExplain(file)), where), where);
}

/** The last attempt of each trial. */
export function standingTrials(attempts: Iterable<Trial>): Map<string, Trial> {
  const standing = new Map<string, Trial>();
  for (const trial of attempts) {
    if (trial.attempt >= (standing.get(trial.id)?.attempt ?? 0)) standing.set(trial.id, trial);
  }
  return standing;
}

export function validate<T>(shape: Shape<T>, value: unknown, where: string): T {
  try {
    return shape(value);
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    const subject = error.path.length > 0 ? `"${error.path.join(".")}"` : "This";
    throw new UsageError(`${where}: ${subject} must be ${error.expected}. Repair it, or name another file.`);
  }
}

function refuseNewer(value: unknown, where: string): unknown {
  if (!isRecord(value) || typeof value.format !== "number" || value.format <= FORMAT) return value;
  throw new UsageError(
    `${where}: This is format ${value.format}, and this liftbench reads up to ${FORMAT}. Upgrade it.`,
  );
}

function readOrExplain(file: string): string {
  try {
    return readText(file);
  } catch (error) {
    throw new UsageError(`${shownPath(file)} cannot be read (${messageOf(error)}). Check its path.`);
  }
}
