import { expect } from "vitest";
import { calling } from "./model.js";
import { coding, type Files, runOnce } from "./project.js";

/** What the agent runs, the `outcome tests reason` that it must get, and changes to the task. */
export type Attempts = Record<string, [command: string, expected: RegExp, task?: object]>;

export const RAN = /^pass ran/;
export const UNKNOWN = /^pass unknown/;

/** Runs each attempt as a task of one bench. */
export async function expectGrades(run: string, files: Files, task: object, attempts: Attempts) {
  const tasks = Object.entries(attempts).map(([id, [, , more]]) =>
    coding([{ run }], { id, prompt: `Do <${id}>.`, ...task, ...more }),
  );
  const { trials, stderr } = await runOnce(
    (request) => {
      const id = /Do <(\w+)>/.exec(JSON.stringify(request))?.[1] ?? "";
      return calling(["bash", { command: attempts[id]?.[0] ?? "true" }])(request);
    },
    { tasks, concurrency: 2 },
    files,
    { PYENV_ROOT: process.env.PYENV_ROOT },
  );
  expect(trials.length, stderr).toBe(tasks.length);
  for (const { task, outcome, gates, reason } of trials)
    expect.soft(`${outcome} ${gates[0]?.tests} ${reason}`, task).toMatch(attempts[task]?.[1] as RegExp);
}

/** A patch that replaces the whole text of a file. */
export function rewriting(path: string, before: string, after: string) {
  const [old, now] = [before, after].map((text) => text.trimEnd().split("\n")) as [string[], string[]];
  const lines = [...old.map((line) => `-${line}`), ...now.map((line) => `+${line}`)];
  return `--- a/${path}\n+++ b/${path}\n@@ -1,${old.length} +1,${now.length} @@\n${lines.join("\n")}\n`;
}
