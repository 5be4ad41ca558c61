import { UsageError } from "../system/errors.js";
import { shownPath } from "../system/paths.js";

export interface Location {
  file: string;
  line: number;
}

export interface Problem extends Location {
  cause: string;
  cure: string;
}

export class ConfigError extends UsageError {
  constructor(readonly problems: readonly Problem[]) {
    super(
      problems
        .map(({ file, line, cause, cure }) => `${shownPath(file)}:${line}: ${cause} ${cure}`)
        .join("\n"),
    );
  }
}

/** Gathers problems, so that the user sees them all at once. */
export class Problems {
  private readonly found = new Map<string, Problem>();

  add({ file, line }: Location, cause: string, cure: string): void {
    this.found.set(`${file}:${line}:${cause}`, { file, line, cause, cure });
  }

  get count(): number {
    return this.found.size;
  }

  throwIfAny(): void {
    if (this.found.size === 0) return;
    throw new ConfigError(
      [...this.found.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
    );
  }
}
