/** The user asked for something that cannot be done as written. Exit code 2. */
export class UsageError extends Error {}

/** Something around the agent broke, so the trial says nothing about the task. */
export class InfrastructureError extends Error {
  /** A fatal error would hit every later trial too, so it ends the run. Exit code 3. */
  readonly fatal: boolean;

  constructor(message: string, options: { fatal: boolean } = { fatal: false }) {
    super(message);
    this.fatal = options.fatal;
  }
}

/** An error's message, with the causes that fetch and sockets nest inside it. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause === undefined ? "" : messageOf(error.cause);
  return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
