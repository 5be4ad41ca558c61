import { CommanderError } from "commander";
import { Interrupted } from "../process/signals.js";
import { codeOf, InfrastructureError, messageOf, UsageError } from "../system/errors.js";
import { printStatus } from "./console.js";
import { buildProgram } from "./program.js";

export async function main(): Promise<void> {
  // A run must go on when a reader such as `head` closes the pipe.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const program = buildProgram((exitCode) => {
    process.exitCode = exitCode;
  });
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = explain(error);
  }
}

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Interrupted) return error.exitCode;
  const isExpected =
    error instanceof UsageError || error instanceof InfrastructureError || codeOf(error)?.startsWith("E");
  printStatus(
    isExpected || !(error instanceof Error) ? messageOf(error) : `liftbench has a bug: ${error.stack}`,
  );
  return error instanceof UsageError ? 2 : 3;
}
