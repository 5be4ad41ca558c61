import * as core from "@actions/core";
import { messageOf } from "../system/errors.js";
import { forLog } from "../system/text.js";

export function log(line: string): void {
  core.info(forLog(line));
}

export function warn(message: string): void {
  core.warning(forLog(message));
}

/** Runs a step that the results do not depend on. Its failure is a warning, and never fails a finished run. */
export async function bestEffort<T>(failure: string, step: () => Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    warn(`${failure}: ${messageOf(error)}`);
    return undefined;
  }
}

export function fail(message: string): void {
  core.setFailed(forLog(message));
}

export async function writeSummary(markdown: string): Promise<void> {
  await bestEffort("The step summary was not written", () => core.summary.addRaw(markdown, true).write());
}
