import { context } from "@actions/github";
import type { DocNode } from "../report/blocks.js";
import { trendDocument } from "../report/trend.js";
import type { Night } from "../results/history.js";
import type { Results } from "../results/results.js";
import { accept, nightOf } from "../verdict/history.js";
import { findRegressions } from "../verdict/regressions.js";
import { loadHistory, saveHistory } from "./history.js";
import { hasOpenIssue, syncIssue } from "./issue.js";
import type { Job } from "./job.js";
import { bestEffort, warn } from "./log.js";
import { fit, POST_BYTES } from "./markdown.js";

const HOW_TO_ACCEPT =
  "This issue closes when the figures recover. Close it yourself to accept them as the new normal.";

/** A scheduled run beside the earlier ones. */
export interface NightlyComparison {
  earlier: Night[];
  night: Night;
  trend: DocNode[];
}

export async function compareWithEarlier(job: Job, results: Results): Promise<NightlyComparison> {
  let earlier = await loadHistory(job);
  if (job.inputs.issue && earlier.at(-1)?.reported && !(await hasOpenIssue(job))) earlier = accept(earlier);
  const night = nightOf(results, { run: context.runId, sha: context.sha, date: new Date().toISOString() });
  const regressions = findRegressions(earlier, night, job.bench.rules.margins);
  night.alarms = regressions.map(({ key }) => key);
  for (const { sentence } of regressions) warn(sentence);
  return { earlier, night, trend: trendDocument(earlier, night, regressions) };
}

/** Keeps the bench's issue current, and saves the history for the next night. */
export async function recordNight(
  job: Job,
  nightly: NightlyComparison,
  isSimulated: boolean,
  footer: string,
): Promise<void> {
  const { earlier, night, trend } = nightly;
  const isRegressed = night.alarms.length > 0;
  if (job.inputs.issue) {
    const label: DocNode[] = isSimulated ? [{ kind: "paragraph", text: "The model is simulated." }] : [];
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
  if (job.inputs.upload)
    await bestEffort("This run was not added to the history", () => saveHistory(job, [...earlier, night]));
}
