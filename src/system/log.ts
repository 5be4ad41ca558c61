/** Takes what a command has to say while it works. */
export interface Log {
  /** A step that may take a while. */
  doing(step: string): void;
  warn(message: string): void;
}

export const SILENT: Log = { doing() {}, warn() {} };
