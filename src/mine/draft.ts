import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { Document } from "yaml";
import { quote } from "../process/shell.js";
import { unique } from "../system/collections.js";
import { decodeText } from "../system/text.js";
import { type Kind, kindOfFile } from "../workspace/file-kinds.js";
import type { Change, Commit, History } from "./history.js";
import { changedLines, giveaway, promptOf, shortfall } from "./prompt.js";
import { findRunner, type Runner } from "./runners.js";

export interface Recipe {
  test?: string;
  setup?: string;
  maxLines: number;
}

/** A task that has yet to be proven. */
export interface Draft {
  commit: Commit;
  prompt: string;
  reference: Buffer;
  /** The hidden files, with git's modes. */
  hidden: { path: string; mode: string; bytes: Buffer }[];
  runner: Runner;
  /** The runner's script, if the commit left it alone. */
  frozen: string | undefined;
  /** Tests that the commit deleted, which would fail in a run of the whole suite. */
  obsolete: string[];
  /** What a person should mend in the prompt. */
  flags: string[];
}

const MAX_FILES = 200;
const [EXECUTABLE, LINK, SUBMODULE] = ["100755", "120000", "160000"];

/** The task that a commit would make, or why it makes none. */
export async function draftTask(history: History, commit: Commit, recipe: Recipe): Promise<Draft | string> {
  const { sha, parents } = commit;
  const [parent] = parents;
  if (parents.length > 1) return "It is a merge, and its commits are tried one by one.";
  if (!parent) {
    return (await history.repository.isShallow())
      ? "Its parent is not in this shallow clone. For more history, run git fetch --unshallow."
      : "It has no parent.";
  }
  const changes = await history.changes(commit);
  const ofKind = (...kinds: Kind[]): Change[] =>
    changes.filter(({ path }) => kinds.includes(kindOfFile(path)));
  const pathsOf = (some: Change[], isGone?: boolean): string[] =>
    some.filter((change) => isGone === undefined || change.isGone === isGone).map(({ path }) => path);
  const [sources, changedTests] = [pathsOf(ofKind("source")), pathsOf(ofKind("test"), false)];
  if (changedTests.length === 0) return "It changes no test.";
  if (sources.length === 0) return "It changes no source.";
  if (changes.length > MAX_FILES) return `It changes over ${MAX_FILES} files.`;

  const reference = await history.patch(commit, sources);
  const patch = reference.toString();
  const size = changedLines(patch, "+").length + changedLines(patch, "-").length;
  if (size > recipe.maxLines)
    return `It changes ${size} lines of source, and --max-lines is ${recipe.maxLines}.`;

  const [before, after] = await Promise.all([history.files(parent), history.files(sha)]);
  const tests = unique([...changedTests, ...[...after.keys()].filter(compilesWith(changedTests))]);
  const snapshot = {
    has: (path: string) => before.has(path),
    read: async (path: string) => (before.has(path) ? decodeText(await history.read(parent, path)) : ""),
  };
  const runner = await findRunner(snapshot, tests, recipe);
  if (!runner)
    return "No way to run its tests was found. Give --test a command that works from the root of the repository.";

  const hidden: Draft["hidden"] = [];
  for (const path of [...tests, ...pathsOf(ofKind("support"), false)]) {
    const mode = after.get(path) ?? SUBMODULE;
    if (mode !== SUBMODULE) hidden.push({ path, mode, bytes: await history.read(sha, path) });
  }
  const prompt = promptOf(commit.message);
  if (!prompt) return "It has no message.";
  const testPatch = await history.patch(commit, pathsOf(ofKind("test", "support")));
  const tooMuch = giveaway(prompt, patch);
  const tooLittle = await shortfall(prompt, { reference: patch, tests: testPatch.toString() }, (text) =>
    history.mentions(parent, text),
  );
  return {
    commit,
    prompt,
    reference,
    hidden,
    runner,
    frozen: sources.includes(runner.script ?? "") ? undefined : runner.script,
    obsolete: pathsOf(ofKind("test"), true),
    flags: [
      ...(tooMuch ? [`The prompt gives the fix away: ${tooMuch}.`] : []),
      ...(tooLittle ? [`The prompt says too little: ${tooLittle}.`] : []),
    ],
  };
}

/** Go compiles a package's tests as one, so those that changed need the rest beside them. */
function compilesWith(tests: string[]): (path: string) => boolean {
  const isGoTest = (path: string): boolean => path.endsWith("_test.go");
  const packages = new Set(tests.filter(isGoTest).map(posix.dirname));
  return (path) => isGoTest(path) && packages.has(posix.dirname(path));
}

/** Writes a draft as a plain task folder. `fixture` is the way from there to the repository. */
export function writeTask(draft: Draft, folder: string, fixture: string): void {
  const { commit, runner, frozen, obsolete } = draft;
  const cleanUp = obsolete.length > 0 ? `rm -f -- ${obsolete.map(quote).join(" ")}\n` : "";
  const write = (path: string, content: Buffer | string, mode?: string): void => {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (mode === LINK) symlinkSync(content, file);
    else writeFileSync(file, content, { mode: mode === EXECUTABLE ? 0o755 : 0o644 });
  };
  const task = new Document({
    prompt: [draft.prompt, runner.hint, frozen && `Leave ${frozen} as it is.`].filter(Boolean).join("\n\n"),
    fixture,
    ref: commit.parents[0],
    requires: runner.requires.length > 0 ? runner.requires : undefined,
    setup: runner.setup,
    hidden: "hidden",
    reference: "solution.patch",
    gates: [{ name: "tests", run: cleanUp + runner.command }, ...(frozen ? [{ unchanged: [frozen] }] : [])],
  });
  task.commentBefore = [`Mined from ${commit.sha}.`, ...draft.flags].map((line) => ` ${line}`).join("\n");
  for (const { path, bytes, mode } of draft.hidden) write(join("hidden", path), bytes, mode);
  if (runner.fence) write(...runner.fence);
  write("solution.patch", draft.reference);
  write("task.yaml", task.toString({ lineWidth: 0 }));
}
