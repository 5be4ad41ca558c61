import { forLog } from "../system/text.js";

/** Results go to stdout. */
export function printResult(text: string): void {
  process.stdout.write(forLog(text));
}

/** Progress, warnings and errors go to stderr. */
export function printStatus(line: string): void {
  process.stderr.write(`${forLog(line)}\n`);
}

export function printWarning(message: string): void {
  printStatus(`Warning: ${message}`);
}
