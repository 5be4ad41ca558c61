import { context } from "@actions/github";
import type { Block } from "../report/blocks.js";
import { trendDocument } from "../report/trend.js";
import type { Results } from "../results/results.js";
import { accept, nightOf } from "../verdict/history.js";
import { findRegressions } from "../verdict/regressions.js";
import { loadHistory, saveHistory } from "./history.js";
import { hasOpenIssue, syncIssue } from "./issue.js";
import type { Job } from "./job.js";
import { bestEffort, warn } from "./log.js";
import { fit, POST_BYTES } from "./page.js";

const HOW_TO_ACCEPT =
  "This issue closes when the figures recover. Close it yourself to accept them as the new normal.";

/** Compares a scheduled run with the earlier ones, keeps the bench's issue current, and returns the trend. */
export async function watchForRegressions(job: Job, results: Results, footer: string): Promise<Block[]> {
  const { issue, upload } = job.inputs;
  let earlier = await loadHistory(job);
  if (issue && earlier.at(-1)?.reported && !(await hasOpenIssue(job))) earlier = accept(earlier);

  const night = nightOf(results, { run: context.runId, sha: context.sha, date: new Date().toISOString() });
  const regressions = findRegressions(earlier, night, job.bench.rules.margins);
  night.alarms = regressions.map(({ key }) => key);
  for (const { sentence } of regressions) warn(sentence);

  const isRegressed = regressions.length > 0;
  const label: Block[] = results.trials.some((trial) => trial.simulated)
    ? [{ kind: "paragraph", text: "The model is simulated." }]
    : [];
  const trend = trendDocument(earlier, night, regressions);
  if (issue) {
    const text = fit(
      [[...trend, ...label]],
      `${isRegressed ? `${HOW_TO_ACCEPT}\n\n` : ""}${footer}`,
      POST_BYTES,
    );
    const isSynced = await bestEffort("The issue was not updated", () =>
      syncIssue(job, text, isRegressed).then(() => true),
    );
    night.reported = isRegressed && isSynced === true;
  }
  if (upload)
    await bestEffort("This run was not added to the history", () => saveHistory(job, [...earlier, night]));
  return trend;
}
