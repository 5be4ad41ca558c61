import { UsageError } from "../../system/errors.js";
import { shownPath } from "../../system/paths.js";

export interface Location {
  file: string;
  line: number;
}

export interface Problem extends Location {
  cause: string;
  cure: string;
}

/** More problems would not be read, and would be slow to collect. */
const MAX_PROBLEMS = 100;

export class ConfigError extends UsageError {
  constructor(readonly problems: readonly Problem[]) {
    const lines = problems.map(describeProblem);
    if (lines.length >= MAX_PROBLEMS) lines.push(`Stopped after ${MAX_PROBLEMS} problems.`);
    super(lines.join("\n"));
  }
}

export function describeProblem({ file, line, cause, cure }: Problem): string {
  return `${shownPath(file)}:${line}: ${cause} ${cure}`;
}

/** Gathers problems, so that the user sees them all at once. */
export class Problems {
  private readonly found = new Map<string, Problem>();

  add({ file, line }: Location, cause: string, cure: string): undefined {
    this.found.set(`${file}:${line}:${cause}`, { file, line, cause, cure });
    if (this.found.size >= MAX_PROBLEMS) this.throwIfAny();
    return undefined;
  }

  get count(): number {
    return this.found.size;
  }

  get all(): Problem[] {
    return [...this.found.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw new ConfigError(this.all);
  }
}

/** Does some reading, and throws all that it finds wrong. */
export function orThrow<T>(read: (problems: Problems) => T): T {
  const problems = new Problems();
  const result = read(problems);
  problems.throwIfAny();
  return result;
}
