import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as core from "@actions/core";
import { FORMATS, writeReports } from "../report/formats.js";
import type { RunOutcome } from "../run/run.js";
import { UsageError } from "../system/errors.js";
import { plural } from "../system/text.js";
import { buildShardReport } from "../verdict/report.js";
import { listShards, uploadResults } from "./artifacts.js";
import type { Mode } from "./inputs.js";
import { type Job, workFolder } from "./job.js";
import { bestEffort, fail, log, warn, writeSummary } from "./log.js";
import { reportPage, SUMMARY_BYTES } from "./markdown.js";
import { matrixOf } from "./matrix.js";
import { FAILURE_FILE, mergeShards } from "./merge.js";
import { publish, publishFailure, publishSkip, summarizeSkip } from "./publish.js";
import { runTrials } from "./trials.js";
import { isUntouched } from "./watch.js";

export const MODES: Record<Mode, (job: Job) => Promise<void>> = {
  async all(job) {
    if (job.inputs.shard) throw new UsageError('The input "shard" goes with "mode: run".');
    if (await isUntouched(job)) return publishSkip(job);
    const out = workFolder(job, "results");
    await publishOutcome(job, out, runTrials);
  },

  async plan(job) {
    const { bench, inputs } = job;
    if (await isUntouched(job)) {
      // This job may not write to GitHub, so the report job passes the check.
      core.setOutput("matrix", JSON.stringify({ include: [] }));
      return void (await summarizeSkip());
    }
    const include = matrixOf(bench, inputs.split, inputs.shards);
    core.setOutput("matrix", JSON.stringify({ include }));
    log(
      [
        `${plural(include.length, "job")}:`,
        ...include.map((entry) => `- ${entry.name}, on ${entry["runs-on"].join(", ")}`),
      ].join("\n"),
    );
    if (bench.rules.stop === "early" && include.length > bench.models.length) {
      warn("stop: early needs each model in one job. With more, every repeat runs.");
    }
  },

  async run(job) {
    const shard = job.inputs.shard ?? { index: 1, count: 1 };
    const out = workFolder(job, `shard-${shard.index}`);
    const { results, broken } = await runTrials(job, out);
    const report = buildShardReport(results);
    writeReports(out, { report, results });
    if (broken.length > 0)
      writeFileSync(join(out, FAILURE_FILE), `Shard ${shard.index}/${shard.count}: ${broken.join("\n")}`);
    core.setOutput("results", resolve(out));
    const isSent =
      !job.inputs.upload ||
      (await bestEffort("The results were not uploaded", () => uploadResults(job, out, shard)));
    log(FORMATS.table({ report }));
    await writeSummary(reportPage(report, "", SUMMARY_BYTES));
    const unsent = isSent
      ? []
      : ['The report job cannot see this shard. Re-run it, or, without artifacts, use "mode: all".'];
    if (broken.length + unsent.length > 0) fail([...broken, ...unsent].join("\n"));
  },

  async report(job) {
    if ((await isUntouched(job)) && !(await mayHaveShards(job))) return publishSkip(job);
    const out = workFolder(job, "results");
    await publishOutcome(job, out, mergeShards);
  },
};

/** Jobs can have run for an untouched bench, if the plan job could not fetch the base. Their results then count. */
function mayHaveShards(job: Job): Promise<boolean> {
  return listShards(job).then(
    (shards) => shards.size > 0,
    () => true,
  );
}

async function publishOutcome(
  job: Job,
  out: string,
  produce: (job: Job, out: string) => Promise<RunOutcome>,
): Promise<void> {
  const outcome = await produce(job, out).catch(async (error) => {
    await publishFailure(job, error);
    throw error;
  });
  await publish(job, out, outcome);
}
