import type { ShellResult } from "../process/shell.js";
import { printable } from "../system/text.js";

const PROBLEM = /\b(error|warning|fail(ed|ure)?|not ok)\b|[✖✗×]|\.\w+[:(]\d+/i;
/** A test that passes may well have "error" in its name. */
const PASSING = /^\s*([✔✓√]|ok\b|--- PASS|=== RUN|# Subtest:|PASS\b)|\b(PASSED|\.\.\. ok)\b/;
/** "3 passed, 1 failed" and "Found 2 errors" change with every fix, and name no problem of their own. */
const TALLY = /\b\d+ (errors?|warnings?|problems?|failed|passed)\b|^\W*fail \d+$/i;

/**
 * Whether an edit added no problem to those of the untouched fixture. When the command fails on both, their
 * complaints are compared; null if it names none that we can read.
 */
export async function addsNoProblem(
  after: ShellResult,
  untouched: () => Promise<ShellResult>,
): Promise<boolean | null> {
  if (isClean(after)) return true;
  const before = await untouched();
  if (isClean(before)) return false;
  if (before.timedOut || after.timedOut) return before.timedOut ? null : false;
  const [known, found] = [complaints(before.output), complaints(after.output)];
  if (found.length === 0)
    return after.output.trim() && blur(after.output) === blur(before.output) ? true : null;
  return found.every((complaint) => {
    const index = known.indexOf(complaint);
    return index >= 0 && known.splice(index, 1);
  });
}

export function isClean({ exitCode, timedOut }: ShellResult): boolean {
  return exitCode === 0 && !timedOut;
}

function complaints(output: string): string[] {
  const lines = printable(output).split("\n");
  return lines.filter((line) => PROBLEM.test(line) && !PASSING.test(line) && !TALLY.test(line)).map(blur);
}

/** Line numbers, timings and temporary paths move without the problem being another. */
function blur(text: string): string {
  return text
    .replace(/\/\S*liftbench-\w{12}\//g, "")
    .replace(/(?<![A-Za-z\d])\d[\d._T-]*/g, "0")
    .replace(/\s+/g, " ")
    .trim();
}

/** 1 when an edit is no longer than the reference, and the reference's share of it otherwise. */
export function minimality(lines: number, referenceLines: number | undefined): number | null {
  return referenceLines && lines > 0 ? Math.min(1, referenceLines / lines) : null;
}
