import { join, resolve } from "node:path";
import type { Recipe } from "../mine/draft.js";
import { type Commit, History } from "../mine/history.js";
import { mineCommit, shortSha } from "../mine/mine.js";
import { interruptSignal } from "../process/signals.js";
import { formatDuration } from "../system/duration.js";
import { InfrastructureError, UsageError } from "../system/errors.js";
import { isInside, kindOf, shownPath } from "../system/paths.js";
import { Secrets } from "../system/secrets.js";
import { oneLine, plural } from "../system/text.js";
import { Repository } from "../workspace/repository.js";
import { printResult, printStatus, printWarning } from "./console.js";
import { ignoredHome } from "./home.js";

export interface MineFlags extends Recipe {
  out?: string;
  limit: number;
  commits: number;
}

export async function mineCommand(revisions: string, flags: MineFlags): Promise<number> {
  const repository = await Repository.around(process.cwd());
  if (!repository) throw new UsageError("This folder is in no git repository. Run mine inside one.");
  const history = new History(repository);
  const commits = await history.commits(revisions, flags.commits).catch((error) => {
    if (!(error instanceof InfrastructureError)) throw error;
    throw new UsageError(
      `git finds no commits at "${revisions}". Name a branch, or a range such as v1..main.`,
    );
  });
  const out = resolve(flags.out ?? join(ignoredHome(repository.root), "mined"));
  if (kindOf(out) === "file") throw new UsageError(`${shownPath(out)} is a file. Give --out a folder.`);

  const secrets = new Secrets();
  secrets.addFromEnvironment(process.env);
  const signal = interruptSignal();
  const trying = (commit: Commit): void => printStatus(`Testing ${titleOf(commit)}`);
  const counts = { seen: 0, kept: 0, flagged: 0, unfenced: 0 };
  const startMs = performance.now();
  for (const commit of commits) {
    if (counts.kept === flags.limit) break;
    signal.throwIfAborted();
    const outcome = await mineCommit(history, commit, { ...flags, out, secrets, signal, trying });
    counts.seen++;
    if ("dropped" in outcome) {
      printResult(`dropped  ${titleOf(commit)}: ${outcome.dropped}\n`);
      continue;
    }
    counts.kept++;
    counts.unfenced += Number(!outcome.isFenced);
    counts.flagged += Number(outcome.flags.length > 0);
    const notes = outcome.flags.map((flag) => `flagged  ${outcome.id}: ${flag}\n`);
    printResult(`kept     ${titleOf(commit)}: ${outcome.id}\n${notes.join("")}`);
  }
  const { seen, kept, flagged } = counts;
  printResult(
    `\n${plural(kept, "task")} from ${plural(seen, "commit")} in ${formatDuration(performance.now() - startMs)}` +
      `${flagged > 0 ? `; ${flagged} with a prompt to mend` : ""}.\n`,
  );
  if (kept > 0) printStatus(`Read the prompts, then list ${shownPath(out)}/* under "tasks" in a bench.`);
  if (counts.unfenced > 0 && isInside(out, repository.root))
    printWarning(
      `Your test runner may find the hidden tests in ${shownPath(out)}. Exclude it there, or mine to a folder outside.`,
    );
  return 0;
}

function titleOf(commit: Commit): string {
  return `${shortSha(commit)} ${oneLine(commit.message.split("\n")[0] ?? "", 60)}`;
}
